package conversation

import (
	"bytes"
	"hash/fnv"
	"strconv"
	"strings"
	"time"

	"fairlead/internal/text/wire"
)

// A record is one JSON object. Its last member is a checksum of the text before
// it, so that damage which leaves valid JSON is not taken for a clean conversation.
const (
	version     = 1
	checksumKey = `,"checksum":"`
)

func (r *Record) encode() []byte {
	var w wire.Writer
	w.Int("version", version)
	w.String("host", r.Host)
	w.String("id", r.ID)
	w.String("dir", r.Dir)
	writeTime(&w, "began", r.Began)
	w.String("joined", r.joined)
	writeTime(&w, "forked_at", r.ForkedAt)
	w.Objects("sources", len(r.Sources), func(i int) {
		w.String("what", r.Sources[i].What)
		writeTime(&w, "at", r.Sources[i].At)
	})
	w.Items("approved", string(r.Approved))
	w.Items("approved_unlocked", string(r.ApprovedUnlocked))
	w.Bool("saw_private", r.Private != "")
	w.String("private", r.Private)
	if !r.Offer.At.IsZero() {
		w.Object("offer", func() {
			writeTime(&w, "at", r.Offer.At)
			w.String("project", r.Offer.Project)
			w.String("subject", r.Offer.Subject)
			w.Strings("scopes", r.Offer.Scopes)
		})
	}
	w.Objects("pull_requests", len(r.PullRequests), func(i int) {
		pull := &r.PullRequests[i]
		w.String("repository", pull.Repository)
		w.String("number", pull.Number)
		w.String("branch", pull.Branch)
		w.Flag("of_origin", pull.OfOrigin)
	})
	w.Items("typed", string(r.Typed))
	w.Items("found", string(r.Found))
	w.String("page", r.Page)
	w.Strings("created", r.Created)
	w.Strings("started", r.Started)
	w.Strings("built", r.Built)
	w.Objects("pending", len(r.Pending), func(i int) {
		p := &r.Pending[i]
		w.String("call", p.Call)
		w.Flag("asked", p.Asked)
		w.String("locks", p.Locks)
		w.String("private", p.Private)
		w.Strings("approves", p.Approves)
		w.Strings("approves_unlocked", p.ApprovesUnlocked)
		w.Strings("creates", p.Creates)
		w.Strings("displaces", p.Displaces)
		w.Strings("builds", p.Builds)
	})
	w.Objects("bookmarks", len(r.Bookmarks), func(i int) {
		w.String("transcript", r.Bookmarks[i].Transcript)
		w.Int("offset", r.Bookmarks[i].Offset)
	})
	body := bytes.TrimSuffix(w.Line(), []byte("}\n"))
	return append(body, seal(body)...)
}

// seal is the text that ends a record.
func seal(body []byte) string {
	sum := fnv.New64a()
	_, _ = sum.Write(body)
	return checksumKey + strconv.FormatUint(sum.Sum64(), 16) + "\"}\n"
}

func decode(data string) (Record, bool) {
	end := strings.LastIndex(data, checksumKey)
	if end < 0 || seal([]byte(data[:end])) != data[end:] {
		return Record{}, false
	}
	o, err := wire.Parse(data)
	r := Record{
		Host: o.String("host"), ID: o.String("id"), Dir: o.String("dir"), joined: o.String("joined"),
		ForkedAt: readTime(o, "forked_at"), Began: readTime(o, "began"), Page: o.String("page"),
		Started: o.Strings("started"), Built: o.Strings("built"),
		Approved: Digests(o.Items("approved")), Typed: Digests(o.Items("typed")), Created: o.Strings("created"),
		ApprovedUnlocked: Digests(o.Items("approved_unlocked")), Found: Digests(o.Items("found")), Private: o.String("private"),
	}
	if !o.Has("saw_private") {
		// The first release did not keep track.
		r.Private = unknownPast
	}
	offer := o.Object("offer")
	r.Offer = Offer{
		At: readTime(offer, "at"), Project: offer.String("project"),
		Subject: offer.String("subject"), Scopes: offer.Strings("scopes"),
	}
	for _, p := range o.Objects("pull_requests") {
		r.PullRequests = append(r.PullRequests, PullRequest{
			Repository: p.String("repository"), Number: p.String("number"),
			Branch: p.String("branch"), OfOrigin: p.Bool("of_origin"),
		})
	}
	for _, s := range o.Objects("sources") {
		r.Sources = append(r.Sources, Source{What: s.String("what"), At: readTime(s, "at")})
	}
	for _, p := range o.Objects("pending") {
		r.Pending = append(r.Pending, Pending{
			Call: p.String("call"), Asked: p.Bool("asked"), Locks: p.String("locks"), Builds: p.Strings("builds"),
			Private: p.String("private"), ApprovesUnlocked: p.Strings("approves_unlocked"),
			Approves: p.Strings("approves"), Creates: p.Strings("creates"), Displaces: p.Strings("displaces"),
		})
	}
	for _, b := range o.Objects("bookmarks") {
		r.Bookmarks = append(r.Bookmarks, Bookmark{Transcript: b.String("transcript"), Offset: b.Int("offset")})
	}
	return r, err == nil && o.Int("version") == version && (r.joined == "" || isDigest(r.joined))
}

func writeTime(w *wire.Writer, name string, t time.Time) {
	if !t.IsZero() {
		w.String(name, t.UTC().Format(time.RFC3339Nano))
	}
}

func readTime(o wire.Object, name string) (t time.Time) {
	if o.Has(name) {
		t, _ = time.Parse(time.RFC3339, o.String(name))
	}
	return t
}
