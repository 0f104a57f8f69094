package results

import (
	"fmt"
	"html"
	"math"
	"strings"

	"github.com/plybyply/plybyply/shared/internal/cmdline/console"
)

// The chart's layout, in pixels: names on the left, bars in the middle, figures on the right.
const (
	chartWidth = 860
	plotLeft   = 210
	plotRight  = 660
	plotTop    = 70
	rowHeight  = 36
)

// The chart brings its own background, so it is legible even on a page that does
// not follow the reader's colour scheme. Its classes are prefixed so that it can be inlined.
const chartStyle = `<style>
.elo{--paper:#fff;--ink:#1f2328;--faint:#59636e;--grid:#d8dee4;--gain:#54aeff;--loss:#fb8f44;--unclear:#afb8c1;font:14px system-ui,sans-serif}
@media (prefers-color-scheme:dark){.elo{--paper:#0d1117;--ink:#f0f6fc;--faint:#9198a1;--grid:#30363d;--gain:#1f6feb;--loss:#bd561d;--unclear:#57606a}}
.elo text{fill:var(--ink)}.elo .elo-note{fill:var(--faint);font-size:11px}.elo-paper{fill:var(--paper)}
.elo-grid{stroke:var(--grid)}.elo-rule{stroke:var(--ink);stroke-width:1.5;fill:none}
.elo-gain{fill:var(--gain)}.elo-loss{fill:var(--loss)}.elo-unclear{fill:var(--unclear)}
</style>
`

// SVG returns a chart with a bar for each match: A's lead in Elo, and its 95% interval.
func (s Set) SVG(title string) string {
	axis := newAxis(s)
	bottom := plotTop + rowHeight*len(s)
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" class="elo" role="img" viewBox="0 0 %d %d" width="%[1]d" height="%[2]d">`+"\n", chartWidth, bottom+34)
	fmt.Fprintf(&svg, "<title>%s</title>\n%s", escape(title), chartStyle)
	svg.WriteString(`<rect class="elo-paper" width="100%" height="100%" rx="8"/>` + "\n")
	fmt.Fprintf(&svg, `<text x="20" y="30" font-size="17" font-weight="600">%s</text>`+"\n", escape(title))
	svg.WriteString(`<text class="elo-note" x="20" y="50">Lines span the 95% interval. An arrow: every game went one way, so only a bound is known. Grey: no difference shown.</text>` + "\n")
	for tick := axis.low; tick <= axis.high; tick += axis.step {
		class := "elo-grid"
		if tick == 0 {
			class = "elo-rule"
		}
		fmt.Fprintf(&svg, `<path class="%s" d="M%d %dV%d"/><text class="elo-note" x="%[2]d" y="%[5]d" text-anchor="middle">%.0[6]f</text>`+"\n",
			class, axis.x(tick), plotTop-4, bottom, bottom+16, tick)
	}
	for i, m := range s {
		drawMatch(&svg, m, axis, plotTop+rowHeight*i+rowHeight/2)
	}
	return svg.String() + "</svg>\n"
}

func drawMatch(svg *strings.Builder, m Match, axis axis, y int) {
	e := m.Elo()
	fmt.Fprintf(svg, `<text x="%d" y="%d" text-anchor="end">%s</text><text class="elo-note" x="%[1]d" y="%[4]d" text-anchor="end">against %s</text>`,
		plotLeft-14, y-1, escape(shorten(m.A.Name, 24)), y+12, escape(shorten(m.B.Name, 24)))
	fmt.Fprintf(svg, `<text x="%d" y="%d">%s</text><text class="elo-note" x="%[1]d" y="%[4]d">%s in %d games</text>`+"\n",
		plotRight+20, y-1, e, y+12, m.Score(), m.Games())
	if math.IsNaN(e.Elo) {
		return
	}
	class, end := "elo-unclear", 0.0
	if e.Gain() {
		class, end = "elo-gain", e.Low
	} else if e.Loss() {
		class, end = "elo-loss", e.High
	}
	if !math.IsInf(e.Elo, 0) {
		end = e.Elo
	}
	from, to := axis.x(min(end, 0)), axis.x(max(end, 0))
	left, right := "m0 -5v10m0 -5", "m0 -5v10"
	if math.IsInf(e.Low, 0) {
		left = "m7 -5l-7 5l7 5m-7 -5"
	}
	if math.IsInf(e.High, 0) {
		right = "m-7 -5l7 5l-7 5"
	}
	fmt.Fprintf(svg, `<rect class="%s" x="%d" y="%d" width="%d" height="20"/><path class="elo-rule" d="M%d %d%sH%d%s"/>`+"\n",
		class, from, y-10, to-from, axis.x(e.Low), y, left, axis.x(e.High), right)
}

// An axis runs between round numbers of Elo.
type axis struct{ low, high, step float64 }

func newAxis(s Set) axis {
	a := axis{high: 10}
	for _, m := range s {
		e := m.Elo()
		for _, bound := range []float64{e.Low, e.High} {
			if !math.IsInf(bound, 0) {
				a.low, a.high = min(a.low, 1.1*bound), max(a.high, 1.1*bound) // Leave room for an arrow.
			}
		}
	}
	for _, a.step = range []float64{5, 10, 25, 50, 100, 200, 500, 1000} {
		if (a.high-a.low)/a.step <= 8 {
			break
		}
	}
	a.low, a.high = a.step*math.Floor(a.low/a.step), a.step*math.Ceil(a.high/a.step)
	return a
}

func (a axis) x(elo float64) int {
	share := (min(max(elo, a.low), a.high) - a.low) / (a.high - a.low)
	return plotLeft + int(math.Round(share*(plotRight-plotLeft)))
}

func escape(text string) string { return html.EscapeString(console.Safe(text)) }

// shorten cuts the middle out of a long name, whose end often tells it from the next.
func shorten(name string, most int) string {
	letters := []rune(name)
	if len(letters) <= most {
		return name
	}
	return string(letters[:most/2-1]) + "…" + string(letters[len(letters)-most/2:])
}
