package vscode

import (
	"path/filepath"

	"fairlead/internal/effect"
	"fairlead/internal/host"
	"fairlead/internal/host/copilot"
	"fairlead/internal/text/wire"
	"fairlead/internal/workspace"
)

// Transcripts implements [host.TranscriptReader]. The editor writes them only while some hook is registered.
func (Host) Transcripts(env host.Environment) []string {
	storage := filepath.Join(userFolder(env.Home(), env.Getenv), "workspaceStorage")
	files, _ := filepath.Glob(filepath.Join(storage, "*", "GitHub.copilot-chat", "transcripts", "*.jsonl"))
	for i, file := range files {
		files[i] = filepath.ToSlash(file)
	}
	return files
}

// Recent implements [host.TranscriptReader]. The rows are those of Copilot CLI.
func (Host) Recent(transcript string, count int) []host.Message {
	return copilot.Host{}.Recent(transcript, count)
}

// Calls implements [host.TranscriptReader].
func (Host) Calls(system workspace.OS, transcript string, visit func(host.PastCall)) error {
	return copilot.ReadCalls(transcript, func(tool string, input wire.Object, _ string) (effect.Call, error) {
		return callOf(system, tool, input)
	}, visit)
}
