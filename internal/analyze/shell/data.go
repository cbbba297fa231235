package shell

import (
	"strings"

	"fairlead/internal/effect"
)

// Data is what is known about a word, a variable's value, or what flows down a pipe.
type Data struct {
	// Text holds a hole for each piece that is not known.
	Text string
	Flow effect.Flow
	Is   Quality
	// Picked says that all it holds of secret files is settings that were picked out by name.
	Picked bool
	// Origin names the secret behind a secret Flow, and From is the part that read it.
	Origin string
	From   int
	// Listing is the set of paths that Text's hole was made from.
	Listing Listing
	// File is the file whose content this was made from.
	File string
	// Glob is the pattern that this word is a match of.
	Glob string
	// Pipe is what can be read from this word, the name of a process substitution.
	Pipe *Data
}

// SomeGlob is the Glob of a word that counts as matched rather than named, although no pattern made it.
const SomeGlob = "?"

const andOthers = " and " + effect.Hole

// OwnJob is the text of the id of a process that this call started. It is text
// rather than a Quality so that it survives being pasted into a trap.
const OwnJob = effect.NameHole + effect.NameHole + effect.NameHole

// IsProcessIDs reports whether text is lines of nothing but the ids of jobs, or of processes that were looked up.
func IsProcessIDs(text string) bool {
	return strings.HasPrefix(text, OwnJob) && strings.Trim(text, effect.NameHole+"\n") == ""
}

// Quality is a set of facts about data that its text does not show.
type Quality uint8

// The qualities. Any change to the data takes them away.
const (
	// Listed data is one or more whole entries of its Listing.
	Listed Quality = 1 << iota
	// Copy is the unchanged content of its File.
	Copy
	// Changes is a diff of the working tree's uncommitted work.
	Changes
	// Reversed says that applying the diff takes its changes back.
	Reversed
	// Setup is shell code that the catalog knows to be safe to evaluate.
	Setup
	// Endless is a stream that never stops.
	Endless
	// Settings is whole lines of the form NAME=value.
	Settings
)

// Has reports whether q shares a quality with other.
func (q Quality) Has(other Quality) bool { return q&other != 0 }

// Listing is a set of paths that a program would print. It is looked at only when a rule needs it.
type Listing interface {
	// Entries returns the paths as they would be printed, and whether that is all of them.
	Entries() (paths []string, complete bool)
}

// Lines is a listing that is written out in the command.
type Lines struct{ Items []string }

// Entries implements Listing.
func (l *Lines) Entries() ([]string, bool) { return l.Items, true }

// Text is data that is known and comes from nowhere special.
func Text(text string) Data { return Data{Text: text} }

// Unknown is data about which nothing is known.
func Unknown() Data { return Data{Text: effect.Hole} }

// Known reports whether all of the text is known.
func (d Data) Known() bool { return effect.Known(d.Text) }

// Derive returns other text that is made from d, and so comes from the same sources.
func (d Data) Derive(text string) Data {
	return Data{
		Text: text, Flow: d.Flow, Origin: d.Origin, From: d.From, Picked: d.Picked,
		Listing: d.Listing, File: d.File, Is: d.Is & Endless,
	}
}

// forgotten is d without its text, where that was known but is not followed any further.
func (d Data) forgotten() Data {
	d = d.Derive(effect.Hole)
	d.Flow |= effect.FromLostTrack
	return d
}

// Secrets says what sending d would give away. A setting out of a secret file is a value, and not the file.
func (d Data) Secrets() effect.Flow {
	if d.Picked && d.Flow.Has(effect.FromSecretFile) {
		return effect.FromSecretValue
	}
	return d.Flow & effect.FromSecret
}

// Absorb adds the sources of other to d, leaving the text alone.
func (d *Data) Absorb(other Data) {
	switch {
	case !other.Flow.Has(effect.FromSecret), d.Origin != "" && d.Flow.Has(effect.FromSecretFile):
	case d.Origin == "" || other.Flow.Has(effect.FromSecretFile):
		d.Origin, d.From = other.Origin, other.From
	case d.Origin != other.Origin:
		// The hole keeps an approval of one credential from covering the two together.
		d.Origin, d.From = strings.TrimSuffix(other.Origin, andOthers)+andOthers, other.From
	}
	if other.Flow.Has(effect.FromSecretFile) {
		d.Picked = other.Picked && (d.Picked || !d.Flow.Has(effect.FromSecretFile))
	}
	d.Flow |= other.Flow
	d.Is |= other.Is & Endless
	if d.File == "" {
		d.File = other.File
	}
	if d.Listing == nil {
		d.Listing = other.Listing
	} else if other.Listing != nil && other.Listing != d.Listing {
		d.Flow |= effect.FromLostTrack
		d.Is &^= Listed
	}
}

// builder joins pieces of data in linear time.
type builder struct {
	data Data
	// joined holds the text once there are two pieces. Most words have only one, which need not be copied.
	joined  strings.Builder
	pieces  int
	unknown int
}

func (b *builder) add(piece Data) {
	if piece.Text == "" && piece.Flow == 0 {
		return
	}
	if len(b.data.Text)+len(piece.Text) > maxTextBytes {
		piece = piece.forgotten()
	}
	known := piece.Known()
	if b.pieces++; b.pieces == 1 {
		b.data = piece
	} else {
		if b.pieces == 2 {
			b.joined.Grow(len(b.data.Text) + len(piece.Text))
			b.joined.WriteString(b.data.Text)
		}
		b.joined.WriteString(piece.Text)
		b.data.Text = b.joined.String()
		sameListing := known && b.data.Is.Has(Listed) ||
			piece.Is.Has(Listed) && (b.unknown == 0 || b.data.Is.Has(Listed) && b.data.Listing == piece.Listing)
		kept := Quality(0)
		if strings.TrimSpace(piece.Text) == "" {
			kept = b.data.Is
		}
		b.data.Is, b.data.Glob, b.data.Pipe = kept|b.data.Is&Endless, "", nil
		if sameListing {
			b.data.Is |= Listed
		}
		b.data.Absorb(piece)
	}
	if !known {
		b.unknown++
	}
}

func (b *builder) result() Data { return b.data }

// Join puts pieces together with a separator between them.
func Join(pieces []Data, separator string) Data {
	var joined builder
	for i, piece := range pieces {
		if i > 0 {
			joined.add(Text(separator))
		}
		joined.add(piece)
	}
	return joined.result()
}

// Texts returns the text of each word.
func Texts(words []Data) []string {
	texts := make([]string, len(words))
	for i := range words {
		texts[i] = words[i].Text
	}
	return texts
}
