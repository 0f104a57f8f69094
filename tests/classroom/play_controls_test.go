package classroom_test

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

func TestStepPlaysOneMove(t *testing.T) {
	b := open(t, site(t)+"/play?white=3&black=2&nodes=500&paused")
	for n := range 3 {
		b.see(".status", "Paused")
		assert.Len(t, b.moves(), n)
		b.press("Step")
		b.awaitMoves(n + 1)
	}
	b.press("Resume")
	b.eventually("more moves", func() bool { return len(b.moves()) > 4 })
}

func TestChoosingAColourTurnsTheBoardAndAMenuPlaysNoMove(t *testing.T) {
	b := open(t, site(t)+"/play?stage=2&depth=1")
	b.see(".movable", "")
	b.choose("white", "01-random")
	b.see(".status", "Paused")
	b.choose("white", "you")
	b.see(".status", "Your move")
	assert.Empty(t, b.moves())

	b.press("Black")
	b.awaitMoves(1)
	b.see(".flipped .movable", "")
	assert.Equal(t, []string{"02-material", "you"}, []string{b.player("white"), b.player("black")})
}

func TestTheKingCastlesOntoItsRookAndFlipKeepsTheFocus(t *testing.T) {
	b := open(t, site(t)+"/play?white=you&black=you&fen="+url.QueryEscape("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"))
	b.drag("e1", "h1")
	b.click(square("e8") + ".movable")
	b.click(square("a8"))
	b.awaitMoves(2)
	assert.Equal(t, []string{"O-O", "O-O-O"}, b.moves())

	b.keys("f")
	b.see(".flipped "+square("a8")+":focus", "")
}

func TestPlayFitsEveryScreen(t *testing.T) {
	const opening = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 Nbd2"
	b := open(t, site(t)+"/play?stage=16&depth=9&moves="+url.QueryEscape(opening))
	b.see(".rival", "15-reductions")

	// An element is whole if nothing that holds it, the window included, cuts it off.
	const whole = `(e => { const r = e.getBoundingClientRect(), box = e.parentElement.getBoundingClientRect()
		return e.scrollWidth <= e.clientWidth + 1 && r.top >= box.top - 1 && r.bottom <= box.bottom + 1 && r.right <= innerWidth })(document.querySelector(%q))`
	for _, screen := range []struct {
		width, height int64
		projector     bool
	}{{1280, 800, false}, {390, 844, false}, {320, 568, false}, {740, 360, false}, {1280, 720, true}, {1024, 768, true}} {
		b.do(chromedp.EmulateViewport(screen.width, screen.height))
		evaluate[bool](b, `document.documentElement.classList.toggle("projector", %t)`, screen.projector)
		for _, part := range []string{".expects", ".rival", ".moves [aria-current]", ".record form", ".heading"} {
			b.eventually(fmt.Sprint(part, " whole at ", screen), func() bool { return evaluate[bool](b, whole, part) })
		}
		assert.True(t, evaluate[bool](b, `document.documentElement.scrollWidth <= innerWidth`), "%v is too narrow", screen)
		if screen.projector {
			assert.True(t, evaluate[bool](b, `document.documentElement.scrollHeight <= innerHeight`), "%v is too low", screen)
		}
	}
}
