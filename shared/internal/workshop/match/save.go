package match

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/plybyply/plybyply/shared/board"
	"github.com/plybyply/plybyply/shared/internal/chess/pgn"
	"github.com/plybyply/plybyply/shared/internal/workshop/match/results"
)

// checkFiles makes sure, before any game is played, that we will be able to keep it.
func (s *Settings) checkFiles() error {
	if s.resultsFile != "" {
		if err := results.Save(s.resultsFile); err != nil {
			return fmt.Errorf("--results: %w", err)
		}
	}
	if sameFile(s.pgnFile, s.resultsFile) {
		return errors.New("--pgn and --results name the same file")
	}
	if s.pgnFile != "" {
		if err := checkGames(s.pgnFile); err != nil {
			return fmt.Errorf("--pgn: %w", err)
		}
	}
	return nil
}

// checkGames makes sure that games can be added to a file without spoiling it.
func checkGames(name string) error {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
		f, err := os.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = f.Close() }()
		text := bufio.NewReader(f)
		start, _ := text.Peek(512) // A shorter file gives what it has.
		if bytes.Contains(start, []byte{0}) {
			return fmt.Errorf("%s is in UTF-16 or is not text, and adding to it would spoil it", name)
		}
		blank := len(bytes.TrimSpace(bytes.TrimPrefix(start, []byte("\uFEFF")))) == 0
		if err := pgn.NewReader(text, name).Skip(); err != nil && !blank {
			return fmt.Errorf("%s does not begin with a game, and adding to it would spoil it", name)
		}
	}
	return appendText(name, "")
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// save keeps a game, and the match as it stands after it.
func (s *Settings) save(m results.Match, game outcome) error {
	var pgnErr, resultsErr error
	if s.pgnFile != "" {
		pgnErr = appendText(s.pgnFile, s.tagged(m, game).String())
	}
	if s.resultsFile != "" {
		resultsErr = results.Save(s.resultsFile, m)
	}
	return errors.Join(pgnErr, resultsErr)
}

// appendText adds to a file in one write, after a blank line if it does not end in one.
func appendText(name, text string) error {
	flags := os.O_RDWR
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		flags = os.O_WRONLY
	}
	f, err := os.OpenFile(name, flags|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	var last [2]byte
	if size, err := f.Seek(0, io.SeekEnd); err == nil && size >= 2 {
		_, _ = f.ReadAt(last[:], size-2)
		if string(last[:]) != "\n\n" && text != "" {
			text = "\n\n" + text
		}
	}
	_, err = f.WriteString(text)
	return errors.Join(err, f.Close())
}

// players returns who had White and who had Black.
func (o outcome) players(m results.Match) (white, black results.Player) {
	if o.sideOfA() == board.White {
		return m.A, m.B
	}
	return m.B, m.A
}

// tagged returns a game with all that PGN should say about it.
func (s *Settings) tagged(m results.Match, o outcome) pgn.Game {
	game := o.Game
	white, black := o.players(m)
	game.Tags.Set("Event", m.A.Name+" - "+m.B.Name)
	game.Tags.Set("Date", time.Now().Format(pgn.DateLayout))
	game.Tags.Set("Round", fmt.Sprint(o.number+1))
	game.Tags.Set("White", white.Name)
	game.Tags.Set("Black", black.Name)
	if clock := s.limits.Clock; clock != (results.Clock{}) && white.Limits == nil && black.Limits == nil {
		game.Tags.Set("TimeControl", clock.String())
	}
	game.Tags.Set("PlyCount", fmt.Sprint(len(game.Moves)))
	game.Tags.Set("Termination", o.termination())

	last := len(game.Moves) - 1
	if game.Comments[last] != "" {
		game.Comments[last] += ", "
	}
	game.Comments[last] += o.story
	return game
}

// termination returns the PGN standard's word for how the game ended.
func (o outcome) termination() string {
	switch {
	case o.forfeit == results.Time:
		return "time forfeit"
	case o.forfeit == results.Illegal:
		return "rules infraction"
	case o.forfeit != "":
		return "abandoned"
	case o.ending == adjudicated:
		return "adjudication"
	}
	return "normal"
}
