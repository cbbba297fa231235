// Package e2e drives the real agent clients against a scripted model.
//
// The tests run on Linux when FAIRLEAD_E2E_CLIENTS names a folder in which the
// clients were installed with npm:
//
//	npm install --prefix ~/clients @anthropic-ai/claude-code @openai/codex @google/gemini-cli @github/copilot
//	FAIRLEAD_E2E_CLIENTS=~/clients go test ./internal/cli/e2e
//
// Each client gets a throwaway home, an empty environment, a dummy key and a
// network namespace with only loopback. Every scripted command is harmless
// even if it does run.
package e2e
