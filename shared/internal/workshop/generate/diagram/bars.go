package diagram

// A Bar is one row of a bar chart.
type Bar struct {
	Name  string
	Value uint64
	Label string // written at its end
}

// Bars draws a chart on a linear scale, with the last bar in colour.
func Bars(title string, bars []Bar) string {
	const row, longest = 52, 520
	var c canvas
	left, labels, most := 0, 0, uint64(1)
	for _, bar := range bars {
		left = max(left, textWidth(bar.Name, 22)+gap)
		labels = max(labels, textWidth(bar.Label, 22))
		most = max(most, bar.Value)
	}
	for i, bar := range bars {
		y, length, color := gap+i*row+row/2, max(int(bar.Value*longest/most), 2), faint
		if i == len(bars)-1 {
			color = blue
		}
		c.text(left-4, y, 22, ink, bar.Name, end)
		c.add(`<rect x="%d" y="%d" width="%d" height="34" fill="%s"/>`, left+8, y-17, length, color)
		c.text(left+length+gap, y, 22, ink, bar.Label, start)
	}
	return c.svg(left+longest+labels+2*gap, len(bars)*row+2*gap, 85, title)
}
