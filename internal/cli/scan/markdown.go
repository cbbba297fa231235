package scan

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"

	"fairlead/internal/text"
)

// silencer is the word that, in a comment, silences one finding.
const silencer = "fairlead-ignore"

// setting is where a snippet stands, which decides how much it must look like a command.
type setting uint8

const (
	// inSentence is inline code.
	inSentence setting = iota
	// inPlainBlock is a block that names no language.
	inPlainBlock
	inShellBlock
	afterPrompt
)

// dialect is the shell that a snippet is meant for.
type dialect uint8

const (
	posix dialect = iota
	powerShell
	windowsCmd
)

// snippet is a piece of a document that may be a command.
type snippet struct {
	line    int
	text    string
	setting setting
	dialect dialect
	// block numbers the paragraph or code block that holds it.
	block int
	// lead is the word before inline code, in lower case.
	lead string
	// silence, unless zero, numbers the comment that covers it.
	silence int
}

// sourceLine is one line of a code block, without the indentation of the lists and quotes around it.
type sourceLine struct {
	number int
	text   string
}

// extractor walks one document.
type extractor struct {
	source     []byte
	lineStarts []int
	snippets   []snippet
	outline    outline
	block      int
	comments   int
	// pending is a comment that covers the next block.
	pending int
	// silencedLines maps a line to the comment that stands on it.
	silencedLines map[int]int
}

// extract returns the snippets of a Markdown document in order, and what stands around them.
func extract(markdown parser.Parser, document string) ([]snippet, *outline) {
	x := &extractor{source: []byte(blankFrontMatter(text.Decode(document))), lineStarts: []int{0}, silencedLines: map[int]int{}}
	for at, c := range x.source {
		if c == '\n' {
			x.lineStarts = append(x.lineStarts, at+1)
		}
	}
	x.outline = outline{source: string(x.source), blocks: []outlined{{}}}
	root := markdown.Parse(x.source)
	// A loop, since a document can nest deeper than a stack should.
	for node := root.FirstChild(); node != nil; node = following(node) {
		x.visit(node)
	}
	for i := range x.snippets {
		if comment := x.silencedLines[x.snippets[i].line]; comment != 0 {
			x.snippets[i].silence = comment
		}
	}
	return x.snippets, &x.outline
}

func following(node ast.Node) ast.Node {
	if child := node.FirstChild(); child != nil {
		return child
	}
	for ; node != nil; node = node.Parent() {
		if next := node.NextSibling(); next != nil {
			return next
		}
	}
	return nil
}

// blankFrontMatter keeps a site generator's YAML header from passing for an indented block.
func blankFrontMatter(document string) string {
	rest, ok := strings.CutPrefix(document, "---\n")
	header, body, closed := strings.Cut(rest, "\n---\n")
	key, _, hasKey := strings.Cut(header, ":")
	if !ok || !closed || !hasKey || strings.ContainsAny(key, " \n`") {
		return document
	}
	return strings.Repeat("\n", strings.Count(header, "\n")+3) + body
}

func (x *extractor) lineAt(offset int) int {
	line, _ := slices.BinarySearch(x.lineStarts, offset+1)
	return line
}

func (x *extractor) visit(node ast.Node) {
	switch node := node.(type) {
	case *ast.Paragraph:
		x.block = x.outline.add(outlined{start: node.Pos()})
	case *ast.Heading:
		x.block = x.outline.add(outlined{start: node.Pos(), level: node.Level})
	case *ast.HTMLBlock:
		if isSilencingComment(node.Value.Str(x.source)) {
			x.comments++
			x.pending = x.block + 1
		}
	case *ast.RawHTML:
		if isSilencingComment(node.Value.Str(x.source)) {
			x.silenceLine(x.lineAt(node.Pos()))
		}
	case *ast.CodeSpan:
		x.codeSpan(node)
	case *ast.CodeBlock:
		x.block = x.outline.add(outlined{start: node.Pos(), isCode: true})
		x.codeBlock(node)
	}
}

func isSilencingComment(html string) bool {
	comment, ok := strings.CutPrefix(strings.TrimSpace(html), "<!--")
	return ok && strings.HasPrefix(strings.TrimSpace(comment), silencer)
}

func (x *extractor) silenceLine(line int) {
	// Negative numbers keep these apart from the comments that cover a block.
	x.silencedLines[line] = -line
}

func (x *extractor) codeSpan(span *ast.CodeSpan) {
	s := snippet{line: x.lineAt(span.Pos()), text: strings.TrimSpace(span.Value.Value(x.source)), lead: x.wordBefore(span.Pos())}
	if command, prompted := strings.CutPrefix(s.text, "$ "); prompted {
		s.text, s.setting = strings.TrimSpace(command), inShellBlock
	}
	if bytes.HasPrefix(bytes.TrimLeft(x.source[x.lineStarts[s.line-1]:], " >"), []byte("|")) {
		// In a table's row a pipe is escaped, even in code.
		s.text = strings.ReplaceAll(s.text, `\|`, "|")
	}
	x.add(s)
}

func (x *extractor) add(s snippet) {
	if s.text == "" {
		return
	}
	s.block = x.block
	if x.pending == x.block {
		s.silence = x.comments
	}
	x.snippets = append(x.snippets, s)
}

func (x *extractor) wordBefore(offset int) string {
	const longest = 24
	words := strings.Fields(strings.TrimRight(string(x.source[max(0, offset-longest):max(0, offset)]), "`"))
	if len(words) == 0 {
		return ""
	}
	return strings.ToLower(strings.Trim(words[len(words)-1], "*_:("))
}

func (x *extractor) codeBlock(block *ast.CodeBlock) {
	language, _ := block.Language(x.source)
	kind, ok := kindOfBlock(language)
	if !ok || strings.HasPrefix(block.Value.Str(x.source), "#!") {
		x.outline.blocks[x.block].showsFile = true
	}
	if !ok {
		return
	}
	var lines []sourceLine
	for _, segment := range block.Value.Segments() {
		lines = append(lines, sourceLine{x.lineAt(segment.Start), strings.TrimSuffix(segment.Str(x.source), "\n")})
	}
	silenceNext := false
	for _, s := range withoutHelp(splitBlock(lines, kind)) {
		if comment, ok := strings.CutPrefix(s.text, "#"); ok {
			silenceNext = silenceNext || strings.HasPrefix(strings.TrimSpace(comment), silencer)
			continue
		}
		var comment string
		if s.text, comment = cutComment(s.text); silenceNext || strings.HasPrefix(strings.TrimSpace(comment), silencer) {
			x.silenceLine(s.line)
		}
		silenceNext = false
		x.add(s)
	}
}

// blockKind says how to read a code block.
type blockKind struct {
	setting setting
	dialect dialect
	// promptsOnly is for plain text, where nothing but a prompt marks a command.
	promptsOnly bool
	// session says that the block's language is a terminal session, in which "#" may be root's prompt.
	session bool
}

func kindOfBlock(language string) (blockKind, bool) {
	// Site generators add to the name: {.bash}, bash{1,3}, sh:title, shell,ignore.
	language = strings.TrimLeft(strings.ToLower(language), "{.")
	if end := strings.IndexAny(language, "{}:,"); end >= 0 {
		language = language[:end]
	}
	switch language {
	case "sh", "bash", "shell", "zsh", "ksh", "dash", "shell-script", "shellscript":
		return blockKind{setting: inShellBlock}, true
	case "console", "terminal", "shell-session", "shellsession", "sh-session", "bash-session", "shell_session":
		return blockKind{setting: inShellBlock, session: true}, true
	case "powershell", "pwsh", "ps1":
		return blockKind{setting: inShellBlock, dialect: powerShell}, true
	case "cmd", "bat", "batch":
		return blockKind{setting: inShellBlock, dialect: windowsCmd}, true
	case "":
		return blockKind{setting: inPlainBlock}, true
	case "text", "txt", "plain", "plaintext", "none":
		return blockKind{setting: inPlainBlock, promptsOnly: true}, true
	default:
		return blockKind{}, false
	}
}
