export default function (pi) {
  const about = (context) => ({
    session_id: context.sessionManager.getSessionId(),
    transcript_path: context.sessionManager.getSessionFile(),
    cwd: context.cwd,
    attended: context.hasUI,
  });
  const call = (event, context) => ({
    ...about(context),
    tool_name: event.toolName,
    tool_input: event.input,
    tool_use_id: event.toolCallId,
  });

  pi.on("session_start", async (_, context) => {
    const { sessionManager } = context;
    const hasPast = sessionManager.getEntries().some((entry) => entry.type === "message");
    const earlier = sessionManager.getHeader()?.parentSession ? "fork" : "resume";
    await tell("SessionStart", { ...about(context), source: hasPast ? earlier : "startup" });
  });

  pi.on("input", async ({ source, text }, context) => {
    if (source !== "extension") await tell("UserPromptSubmit", { ...about(context), prompt: text });
  });

  pi.on("tool_call", async (event, context) => {
    const { decision, reason, advice } = await judge(call(event, context));
    if (!decision || decision === "allow") return;
    if (decision === "ask" && (await context.ui.confirm("fairlead", reason))) return;
    return { block: true, reason: advice ?? reason };
  });

  pi.on("tool_result", async (event, context) => {
    const name = event.isError ? "PostToolUseFailure" : "PostToolUse";
    const texts = event.content.filter((part) => part.type === "text");
    const { advice, notice } = await tell(name, { ...call(event, context), tool_response: texts });
    if (notice) context.ui.notify(notice, "warning");
    if (advice) return { content: [...event.content, { type: "text", text: advice }] };
  });
}
