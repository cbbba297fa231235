// Written by `fairlead install`, which replaces any edit. It relays each event to fairlead and decides nothing.
import { execFile } from "node:child_process";

const command = COMMAND;

// relay resolves to fairlead's answer, and rejects unless fairlead ended normally with one that can be read.
function relay(event) {
  return new Promise((resolve, reject) => {
    const options = { timeout: 30_000, killSignal: "SIGKILL" };
    const child = execFile(command[0], command.slice(1), options, (error, stdout) => {
      try {
        if (error) throw error;
        const { systemMessage, hookSpecificOutput: said = {} } = stdout.trim() ? JSON.parse(stdout) : {};
        resolve({
          decision: said.permissionDecision,
          reason: said.permissionDecisionReason,
          advice: said.additionalContext,
          notice: systemMessage,
        });
      } catch (cause) {
        reject(cause);
      }
    });
    child.stdin.on("error", () => {}); // The callback reports why the process is gone.
    child.stdin.end(JSON.stringify(event));
  });
}

// judge is for a call that waits, which any failure refuses.
function judge(event) {
  return relay({ hook_event_name: "PreToolUse", ...event }).catch((error) => ({
    decision: "deny",
    reason: `fairlead could not check this call, so it was blocked. Run \`fairlead doctor\`. ${error.message}`,
  }));
}

// tell is for any other event, where a failure has nothing to stop.
function tell(name, event) {
  return relay({ hook_event_name: name, ...event }).catch(() => ({}));
}

