package engine

import "context"

// Fork returns a meter for another goroutine, which shares m's limits and whose
// counts are added to m's. It also stops when ctx, which should derive from
// [Meter.Context], is cancelled. That goroutine must defer [Meter.Recover], and
// must have ended before the search returns.
func (m *Meter) Fork(ctx context.Context) *Meter {
	fork := &Meter{ctx: ctx, watch: m.watch}
	m.forks = append(m.forks, fork)
	return fork
}

// Context returns the context whose cancellation stops the search.
func (m *Meter) Context() context.Context { return m.ctx }

// Recover lets a goroutine that defers it end quietly if its search is stopped.
func (m *Meter) Recover() {
	m.publish()
	if r := recover(); r != nil && r != (stop{}) {
		panic(r)
	}
}

// Checkpoint unwinds the search if it has been stopped on any goroutine. Call it
// after waiting for goroutines, before trusting that they did all their work.
func (m *Meter) Checkpoint() {
	if m.watch.stopped.Load() || m.ctx.Err() != nil {
		panic(stop{})
	}
}

// join lets go of m's forks, none of which may be used again, and keeps their counts.
func (m *Meter) join() {
	for _, fork := range m.forks {
		m.joined.add(fork.counters)
	}
	m.forks = nil
}

// publish lets other goroutines see m's counts as they are now.
func (m *Meter) publish() {
	m.watch.counting.Lock()
	defer m.watch.counting.Unlock()
	m.published = m.counters
}

// soFar is like totals, for forks that may be running: it has what each last published.
func (m *Meter) soFar() Counters {
	m.watch.counting.Lock()
	defer m.watch.counting.Unlock()
	sum := m.counters
	sum.add(m.joined)
	for _, fork := range m.forks {
		sum.add(fork.published)
	}
	return sum
}

// totals adds up the counters of m and its forks, none of which may be running.
func (m *Meter) totals() Counters {
	sum := m.counters
	sum.add(m.joined)
	for _, fork := range m.forks {
		sum.add(fork.counters)
	}
	return sum
}
