package selfplay

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/plybyply/plybyply/shared/engine"
)

// MaxFileBytes is the size of the largest file of games: some 250 million positions.
const MaxFileBytes = 1 << 30

// Read calls visit for each game in a file. It returns how many bytes are left over, of a game that was cut short.
func Read(path string, visit func(Game)) (shard Shard, leftOver int, err error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return shard, 0, fmt.Errorf("cannot read %s: %w", path, errors.Unwrap(err))
	case !info.Mode().IsRegular():
		return shard, 0, fmt.Errorf("%s is a folder or a device: name the files of games themselves", path)
	case info.Size() > MaxFileBytes:
		return shard, 0, fmt.Errorf("%s is larger than the limit of %d MB", path, MaxFileBytes>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return shard, 0, err
	}
	shard, used, err := Decode(data, visit)
	if err != nil {
		return shard, 0, fmt.Errorf("%s: %w", path, err)
	}
	return shard, len(data) - used, nil
}

// A File is a shard that games are being added to.
type File struct {
	shard Shard
	lock  *flock.Flock

	mu        sync.Mutex
	file      *os.File
	size      int
	taken     map[int]bool // the numbers of the games that it had when it was opened
	next      int
	games     int
	positions int
}

// Open starts a file, or goes on with one that holds games of the same shard.
func Open(path string, shard Shard) (*File, error) {
	// The lock has a file of its own, since on Windows it would keep out readers too.
	f := &File{shard: shard, taken: map[int]bool{}, lock: flock.New(path + ".lock")}
	if ours, err := f.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, err)
	} else if !ours {
		return nil, fmt.Errorf("another program is adding games to %s: give this one a file and a seed of its own", path)
	}
	if err := f.open(path); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

func (f *File) open(path string) (err error) {
	if f.file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o644); err != nil {
		return err
	}
	size, err := f.file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	if size == 0 {
		header, err := encodeHeader(f.shard)
		return errors.Join(err, f.write(header))
	}
	had, leftOver, err := Read(path, func(g Game) { f.taken[g.Number] = true; f.count(g) })
	switch {
	case err != nil:
		return err
	case had.Seed != f.shard.Seed || had.Nodes != f.shard.Nodes:
		return fmt.Errorf("%s was begun with --seed %d --nodes %d: give those, or another file", path, had.Seed, had.Nodes)
	case had.Player == 0 && f.shard.Player != 0:
		return fmt.Errorf("%s was begun with --no-net: give that, or another file", path)
	case had.Player != f.shard.Player:
		return fmt.Errorf("%s was begun with another network: give that one with --net, unless it is the built-in one, or give another file", path)
	}
	f.size = int(size) - leftOver
	return f.file.Truncate(int64(f.size))
}

// Close lets go of the file.
func (f *File) Close() (err error) {
	if f.file != nil {
		err = f.file.Close()
	}
	return errors.Join(err, f.lock.Unlock(), os.Remove(f.lock.Path()))
}

// Fill plays one game at a time on each engine, until the file has so many positions or ctx
// is done. It tells progress what the file holds, at first and after each game.
func (f *File) Fill(ctx context.Context, engines []*engine.Engine, positions int, progress func(games, positions int)) error {
	progress(f.games, f.positions)
	players, ctx := errgroup.WithContext(ctx)
	for _, e := range engines {
		players.Go(func() error {
			for number, more := f.take(positions); more && ctx.Err() == nil; number, more = f.take(positions) {
				if err := f.add(Play(e, f.shard.Nodes, f.shard.Seed, number), progress); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return players.Wait()
}

// take returns the number of a game that has not been played, if more are wanted.
func (f *File) take(positions int) (number int, more bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for f.taken[f.next] {
		f.next++
	}
	f.next++
	return f.next - 1, f.positions < positions
}

func (f *File) add(g Game, progress func(games, positions int)) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if err := f.write(encodeGame(g)); err != nil {
		return err
	}
	f.count(g)
	progress(f.games, f.positions)
	return nil
}

// write adds to the file. If it fails half way, the next Open drops what it left.
func (f *File) write(data []byte) error {
	if f.size+len(data) > MaxFileBytes {
		return fmt.Errorf("%s has reached %d MB: go on in another file, with another seed", f.file.Name(), MaxFileBytes>>20)
	}
	if _, err := f.file.WriteAt(data, int64(f.size)); err != nil {
		return err
	}
	f.size += len(data)
	return nil
}

func (f *File) count(g Game) {
	f.games++
	for _, score := range g.Scores {
		if score != Unscored {
			f.positions++
		}
	}
}
