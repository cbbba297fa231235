export const Fairlead = async ({ client, directory }) => {
  let servers = [];
  const parents = new Map();
  // running holds the calls that were let through and have not ended.
  const running = new Map();

  // A subagent has a session of its own, and shares the lock of the one that started it.
  async function about(id) {
    if (!parents.has(id)) {
      const { data } = await client.session.get({ path: { id } });
      parents.set(id, data.parentID);
    }
    return { session_id: id, parent_id: parents.get(id), cwd: directory, mcp_servers: servers };
  }

  async function ended(name, key, result) {
    const call = running.get(key);
    if (!running.delete(key)) return;
    const { advice, notice } = await tell(name, { ...call, ...result });
    if (notice) client.tui.showToast({ body: { message: notice, variant: "warning" } }).catch(() => {});
    return advice;
  }

  // The client does not wait for the handler of a failure, so the next call does.
  let failures = Promise.resolve();

  return {
    config: async (config) => {
      servers = Object.keys(config.mcp ?? {});
    },
    "chat.message": async ({ sessionID }, { parts }) => {
      const isFirst = !parents.has(sessionID);
      const session = await about(sessionID);
      if (isFirst) {
        const { data } = await client.session.messages({ path: { id: sessionID }, query: { limit: 1 } });
        await tell("SessionStart", { ...session, source: data?.length === 0 ? "startup" : "resume" });
      }
      const typed = parts.filter((part) => part.type === "text" && !part.synthetic);
      await tell("UserPromptSubmit", { ...session, prompt: typed.map((part) => part.text).join("\n") });
    },
    "tool.execute.before": async ({ tool, sessionID, callID }, { args }) => {
      await failures;
      const call = { ...(await about(sessionID)), tool_name: tool, tool_input: args, tool_use_id: callID };
      const { decision, reason } = await judge(call);
      if (decision && decision !== "allow") throw new Error(reason);
      running.set(sessionID + callID, call);
    },
    "tool.execute.after": async ({ sessionID, callID }, result) => {
      const name = result?.metadata?.exit ? "PostToolUseFailure" : "PostToolUse";
      const advice = await ended(name, sessionID + callID, { tool_response: result?.output ?? result?.content });
      if (advice && typeof result?.output === "string") result.output += `\n\n${advice}`;
      else if (advice) result?.content?.push({ type: "text", text: advice });
    },
    event: async ({ event }) => {
      const part = event.properties?.part;
      if (part?.type === "tool" && part.state.status === "error") {
        const told = ended("PostToolUseFailure", part.sessionID + part.callID, { error: part.state.error });
        failures = failures.then(() => told);
      }
    },
  };
};
