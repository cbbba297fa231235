package text

// Capped keeps the first Limit bytes that are written to it, such as a program's output, and drops the rest.
type Capped struct {
	Limit int
	kept  []byte
}

// Write never fails, so that the writer runs on to its end.
func (c *Capped) Write(data []byte) (int, error) {
	c.kept = append(c.kept, data[:min(len(data), c.Limit-len(c.kept))]...)
	return len(data), nil
}

func (c *Capped) String() string { return string(c.kept) }
