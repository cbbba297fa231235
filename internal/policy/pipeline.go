package policy

// pipelineParts marks the parts at which a pipeline rule speaks: the last
// stage for an objection, and every stage for a grant.
func (s *scene) pipelineParts(stages []Match) []bool {
	if len(stages) == 0 {
		return nil
	}
	// reached[n] holds the parts that match stage n and are fed by a match of every earlier stage.
	reached := make([][]int, len(stages))
	for n := range stages {
		for i := range s.Parts {
			if s.invocation(&stages[n], i) == yes && (n == 0 || s.anyFeeds(reached[n-1], i)) {
				reached[n] = append(reached[n], i)
			}
		}
	}
	marked := make([]bool, len(s.Parts))
	later := reached[len(stages)-1]
	for n := len(stages) - 2; len(later) > 0; n-- {
		for _, i := range later {
			marked[i] = true
		}
		if n < 0 || !s.granting {
			break
		}
		later = s.feeding(reached[n], later)
	}
	return marked
}

func (s *scene) feeding(sources, sinks []int) []int {
	var kept []int
	for _, source := range sources {
		for _, sink := range sinks {
			if s.anyFeeds([]int{source}, sink) {
				kept = append(kept, source)
				break
			}
		}
	}
	return kept
}

// anyFeeds reports whether the output of one of the sources reaches the sink, through any stages and wrappers.
func (s *scene) anyFeeds(sources []int, sink int) bool {
	for stage, steps := s.upstream(sink), 0; stage >= 0 && steps < len(s.Parts); stage, steps = s.upstream(stage), steps+1 {
		for _, source := range sources {
			if s.within(source, stage) || s.within(stage, source) && !s.within(sink, source) {
				return true
			}
		}
	}
	return false
}

// upstream is the part that feeds this one or the wrapper around it, or -1.
func (s *scene) upstream(part int) int {
	for ; part >= 0; part = s.Parts[part].Parent {
		if from := s.Parts[part].PipedFrom; from >= 0 {
			return from
		}
	}
	return -1
}
