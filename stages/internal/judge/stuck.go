package judge

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

// waits are the states from which only another goroutine can wake one, and what the
// learner is told of each. A check that waits on a timer must do so in a select.
var waits = map[string]string{
	"chan send":           "to send on a channel that has no room, and that nobody is left to receive from",
	"chan receive":        "to receive from a channel that nobody is left to send on or close",
	"sync.Mutex.Lock":     "for a lock that nobody is going to unlock",
	"sync.RWMutex.Lock":   "for a lock that nobody is going to unlock",
	"sync.RWMutex.RLock":  "for a lock that nobody is going to unlock",
	"sync.WaitGroup.Wait": "for a WaitGroup that is never done",
}

var goroutineState = regexp.MustCompile(`^goroutine \d+ \[([^\],]+)`)

// keepWatch ends the check when its time is up, or as soon as the code in folder is
// deadlocked. The runtime cannot see that, since this goroutine is still alive.
func keepWatch(folder string, limit time.Duration) {
	const every = 250 * time.Millisecond
	stacks, before := make([]byte, 64<<10), ""
	for end := time.Now().Add(limit); time.Now().Before(end); {
		time.Sleep(min(every, time.Until(end)))
		_, others, _ := strings.Cut(string(stacks[:runtime.Stack(stacks, true)]), "\n\n") // The first is this one.
		now := deadlock(others, folder)
		if now != "" && now == before {
			Failf("All your goroutines are waiting for each other, and would wait for ever. %s", now)
		}
		before = now
	}
	stacks = stacks[:runtime.Stack(stacks, true)]
	verdict.Lock()
	fmt.Fprintf(os.Stderr, "\nfatal error: out of time\n%s", stacks)
	os.Exit(1)
}

// deadlock says where the goroutines wait, if the stacks show that every one does.
func deadlock(stacks, folder string) string {
	place := regexp.MustCompile(regexp.QuoteMeta(folder) + `/\S+\.go:\d+`)
	var found []string
	for stack := range strings.SplitSeq(stacks, "\n\n") {
		state := goroutineState.FindStringSubmatch(stack)
		if state == nil || waits[state[1]] == "" {
			return ""
		}
		if at := place.FindString(stack); at != "" {
			found = append(found, fmt.Sprintf("At %s one waits %s.", at, waits[state[1]]))
		}
	}
	slices.Sort(found)
	return strings.Join(slices.Compact(found), " ")
}
