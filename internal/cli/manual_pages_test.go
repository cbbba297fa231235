package cli_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const repository = "../.."

// manualPage is a Markdown file that users read. docs/reference/testing.md says how its examples are written.
type manualPage struct {
	Name, Text string
	Blocks     []manualBlock
	Prose      string // the text outside fenced blocks
	Anchors    []string
}

// manualBlock is a fenced block, a table or a heading. The last two have that word as their language.
type manualBlock struct {
	Language string
	Options  map[string]string // the KEY=VALUE words after a fence's language
	Text     string
	Offset   int // of Text in the page
}

func manualPages(t *testing.T) []manualPage {
	t.Helper()
	var pages []manualPage
	files := os.DirFS(repository)
	for _, root := range []string{"README.md", "docs", "plugin"} {
		err := fs.WalkDir(files, root, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".md" {
				return err
			}
			content, err := fs.ReadFile(files, name)
			pages = append(pages, parseManualPage(name, strings.ReplaceAll(string(content), "\r", "")))
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return pages
}

func parseManualPage(name, text string) manualPage {
	page := manualPage{Name: name, Text: text}
	fence, offset, inTable := "", 0, false
	for line := range strings.Lines(text) {
		offset += len(line)
		trimmed, last := strings.TrimSpace(line), len(page.Blocks)-1
		isRow := fence == "" && strings.HasPrefix(line, "|")
		if fence == "" {
			page.Prose += line
		}
		switch {
		case fence != "" && trimmed == fence:
			fence = ""
		case fence != "", isRow && inTable:
			page.Blocks[last].Text += line
		case isRow:
			page.Blocks = append(page.Blocks, manualBlock{Language: "table", Text: line})
		case strings.HasPrefix(trimmed, "```"):
			info := strings.TrimLeft(trimmed, "`")
			fence = strings.TrimSuffix(trimmed, info)
			page.Blocks = append(page.Blocks, fencedBlock(info, offset))
		case strings.HasPrefix(line, "#"):
			page.Blocks = append(page.Blocks, manualBlock{Language: "heading", Text: line})
			page.Anchors = append(page.Anchors, anchorOf(strings.TrimLeft(trimmed, "# ")))
		}
		inTable = isRow
	}
	return page
}

func fencedBlock(info string, offset int) manualBlock {
	language, options, _ := strings.Cut(info, " ")
	block := manualBlock{Language: language, Options: map[string]string{}, Offset: offset}
	for option := range strings.FieldsSeq(options) {
		key, value, _ := strings.Cut(option, "=")
		block.Options[key] = value
	}
	return block
}

// anchorOf names a heading as GitHub does.
func anchorOf(heading string) string {
	letters := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading), "")
	return strings.ReplaceAll(letters, " ", "-")
}

func TestManualLinks(t *testing.T) {
	pages := manualPages(t)
	anchors := map[string][]string{}
	for _, page := range pages {
		anchors[page.Name] = page.Anchors
	}
	codeSpan, link := regexp.MustCompile("`[^`\n]*`"), regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	for _, page := range pages {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(page.Prose, ""), -1) {
			target, anchor := page.Name, match[2]
			if match[1] != "" {
				target = path.Join(path.Dir(page.Name), match[1])
			}
			if _, err := os.Stat(path.Join(repository, target)); err != nil {
				t.Errorf("%s links to %s, which is not there", page.Name, target)
			} else if anchor != "" && !slices.Contains(anchors[target], anchor) {
				t.Errorf("%s links to #%s, which %s lacks", page.Name, anchor, target)
			}
		}
	}
}

func TestManualIsListedInTheReadme(t *testing.T) {
	pages := manualPages(t)
	for _, page := range pages {
		if strings.HasPrefix(page.Name, "docs/") && !strings.Contains(pages[0].Text, "("+page.Name+")") {
			t.Errorf("README.md does not link to %s", page.Name)
		}
	}
}
