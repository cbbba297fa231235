// Package conversation keeps the journal of each conversation: what it read from outside, what private data
// it saw, what it made, and what the person approved. Every list is bounded, so its cost does not grow.
package conversation

import (
	"slices"
	"time"
)

// The most that a record keeps of each kind. Forgetting any but a source only costs a prompt.
const (
	maxSources = 8
	maxPending = 64
	maxNames   = 500
)

const shortIDLength = 8

const unknownPast = "whatever its unknown past held"

// Record is the memory of one conversation.
type Record struct {
	// Key names the record's file. It is a digest, so no id is ever a path.
	Key string
	// Host, ID and Dir tell a person which conversation this is.
	Host, ID, Dir string
	// Began is when it was first heard of. The first release did not keep that.
	Began time.Time

	// Sources are what locked it, earliest first.
	Sources []Source
	// ForkedAt is set while it is a fork whose parent has not been found.
	ForkedAt time.Time

	// Private names the first private data that it saw, or is "".
	Private string

	// Approved holds digests of the scopes that the person approved under the lock, or for the call that locked it.
	// ApprovedUnlocked holds those from before, which do not quiet the lock.
	Approved, ApprovedUnlocked Digests
	// Offer is what `fairlead allow` would make permanent.
	Offer Offer
	// Typed holds digests of the addresses that the person typed, and Found of those that a web search returned.
	Typed, Found Digests
	// PullRequests are those that it opened.
	PullRequests []PullRequest
	// Page is the host that its browser last went to.
	Page string
	// Created holds the paths of the files that it created.
	Created Names
	// Started holds the claims on the processes that it started, and Built the programs that it built,
	// each after its file's size and time.
	Started, Built Names
	Pending        []Pending
	// Bookmarks say how far each transcript has been read, for hosts with tools that fire no hook.
	Bookmarks []Bookmark

	// joined is the key of the conversation whose record this one shares.
	joined string
}

// Source is one cause of a lock.
type Source struct {
	// What completes "The conversation is locked because ...".
	What string
	At   time.Time
}

// ReadWith starts the [Source.What] of a call that read from outside. The call's own words follow it.
const ReadWith = "it read from outside with "

// Pending is what follows if a call that has been judged goes on to run.
type Pending struct {
	Call string
	// Asked says that the person was asked about it.
	Asked bool
	// Locks is the source that it will add, or "".
	Locks string
	// Private is the private data that it will see, or "".
	Private string
	// Approves and ApprovesUnlocked are added to the approvals of the same name.
	Approves, ApprovesUnlocked []string
	// Creates are files that did not exist. Displaces are paths that get some other file's content.
	Creates, Displaces []string
	// Builds are the programs that it may build, as they were before it.
	Builds []string
}

// Offer is about the latest prompt.
type Offer struct {
	At      time.Time
	Project string
	// Subject names the call.
	Subject string
	// Scopes would lift its objections. There are none for a prompt that must come every time.
	Scopes []string
}

// PullRequest ties the number of a pull request to its branch, which is not the default.
type PullRequest struct {
	// Number starts with "#".
	Repository, Number, Branch string
	OfOrigin                   bool
}

// PullRequest finds one that the conversation opened.
func (r *Record) PullRequest(repository, number string) (PullRequest, bool) {
	for _, opened := range r.PullRequests {
		if opened.Repository == repository && opened.Number == number {
			return opened, true
		}
	}
	return PullRequest{}, false
}

// Opened remembers a pull request, and reports whether it is new.
func (r *Record) Opened(pull PullRequest) bool {
	_, known := r.PullRequest(pull.Repository, pull.Number)
	if !known {
		r.PullRequests = latest(append(r.PullRequests, pull), maxPending)
	}
	return !known
}

// Saw notes private data, and reports whether it is the first.
func (r *Record) Saw(private string) bool {
	first := r.Private == "" && private != ""
	if first {
		r.Private = private
	}
	return first
}

// Bookmark is a byte offset in a transcript.
type Bookmark struct {
	Transcript string
	Offset     int64
}

// ShortID is what a person types to unlock the conversation.
func (r *Record) ShortID() string { return ShortID(r.Key) }

// ShortID is that of the conversation with a key.
func ShortID(key string) string { return key[:min(len(key), shortIDLength)] }

// Causes lists why the conversation is locked. It is empty for a clean one.
func (r *Record) Causes() []Source {
	if r.ForkedAt.IsZero() {
		return r.Sources
	}
	return append(slices.Clone(r.Sources), Source{What: "it is a fork whose past cannot be found", At: r.ForkedAt})
}

// PrivateData names the private data that the conversation has seen, or may have, or is "".
func (r *Record) PrivateData() string {
	if r.Private == "" && !r.ForkedAt.IsZero() {
		return unknownPast
	}
	return r.Private
}

// LosePast locks a conversation about whose past nothing is known. It may have seen anything.
func (r *Record) LosePast(why Source) {
	r.Lock(why)
	r.Saw(unknownPast)
}

// Lock adds a source, and reports whether that changed the record.
func (r *Record) Lock(source Source) bool {
	if len(r.Sources) >= maxSources || slices.ContainsFunc(r.Sources, func(s Source) bool { return s.What == source.What }) {
		return false
	}
	r.Sources = append(r.Sources, source)
	return true
}

// Unlock makes the conversation clean. What was approved under this lock does not quiet the next.
func (r *Record) Unlock() {
	r.ApprovedUnlocked.Add(r.Approved.List()...)
	r.Sources, r.ForkedAt, r.Approved = nil, time.Time{}, ""
}

// Clear is for a conversation that has dropped its context, and so starts anew.
// The files that it made are still its own.
func (r *Record) Clear() {
	r.Unlock()
	r.Private, r.ApprovedUnlocked, r.Found, r.PullRequests = "", "", "", nil
}

// Inherit gives a fork what its parent held when the two parted.
func (r *Record) Inherit(parent *Record) {
	for _, source := range parent.Causes() {
		if !source.At.After(r.ForkedAt) || source.What == damaged || source.What == missing {
			r.Lock(source)
		}
	}
	r.Saw(parent.Private)
	r.Approved.Add(parent.Approved.List()...)
	r.ApprovedUnlocked.Add(parent.ApprovedUnlocked.List()...)
	r.Found.Add(parent.Found.List()...)
	r.PullRequests = slices.Concat(parent.PullRequests, r.PullRequests)
	r.Typed.Add(parent.Typed.List()...)
	r.Created.Add(parent.Created...)
	r.Built.Add(parent.Built...)
	r.ForkedAt = time.Time{}
}

// Expect remembers a call until it runs. One that is refused is never heard of again, and ages out.
func (r *Record) Expect(pending Pending) {
	r.Take(pending.Call)
	r.Pending = latest(append(r.Pending, pending), maxPending)
}

// Take removes and returns what was expected of a call.
func (r *Record) Take(call string) (Pending, bool) {
	at := slices.IndexFunc(r.Pending, func(p Pending) bool { return p.Call == call })
	if at < 0 {
		return Pending{}, false
	}
	pending := r.Pending[at]
	r.Pending = slices.Delete(r.Pending, at, at+1)
	return pending, true
}

// Mark moves a transcript's bookmark forward, or adds it, and reports whether that changed the record.
func (r *Record) Mark(mark Bookmark) bool {
	at := slices.IndexFunc(r.Bookmarks, func(b Bookmark) bool { return b.Transcript == mark.Transcript })
	if at < 0 {
		r.Bookmarks = latest(append(r.Bookmarks, mark), maxPending)
		return true
	}
	changed := r.Bookmarks[at] != mark
	r.Bookmarks[at] = mark
	return changed
}

// Names is a bounded set, which forgets its oldest members first.
type Names []string

// Has reports whether a name is in the set.
func (n *Names) Has(name string) bool { return slices.Contains(*n, name) }

// Add reports whether any name was new.
func (n *Names) Add(names ...string) bool {
	changed := false
	for _, name := range latest(names, maxNames) {
		if !n.Has(name) {
			*n, changed = latest(append(*n, name), maxNames), true
		}
	}
	return changed
}

// Drop removes the names that gone picks, and reports whether there were any.
func (n *Names) Drop(gone func(name string) bool) bool {
	before := len(*n)
	*n = slices.DeleteFunc(*n, gone)
	return len(*n) < before
}

func latest[T any](items []T, limit int) []T { return items[max(0, len(items)-limit):] }
