package learn

import (
	"fmt"
	"go/token"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// Diagram is a UML class diagram of a game's rules. A test checks every name,
// member and relation in it against their source.
type Diagram struct {
	// Rows lists the types from top to bottom.
	Rows      [][]Class
	Relations []Relation
}

// Class is a type, with the members that matter to a lesson, such as
// "energy int" and "Pay(Move) bool". One in Java starts with its sign: "-int energy".
type Class struct {
	Name                string
	Interface, Abstract bool
	// ToDesign says that choosing its methods is part of the assignment.
	ToDesign bool
	Members  []string
}

// RelationKind says what one type is to another.
type RelationKind string

// The kinds of relation.
const (
	Holds      RelationKind = "holds"
	Embeds     RelationKind = "embeds"
	Implements RelationKind = "implements"
	Creates    RelationKind = "creates"
	Extends    RelationKind = "extends"
	Uses       RelationKind = "uses"
)

// Relation is an arrow between two types.
type Relation struct {
	From string
	Kind RelationKind
	To   string
}

// Relate returns a relation from each of some types to one.
func Relate(kind RelationKind, to string, from ...string) (relations []Relation) {
	for _, name := range from {
		relations = append(relations, Relation{From: name, Kind: kind, To: to})
	}
	return relations
}

// Outline returns the diagram with its types' names only.
func (d Diagram) Outline() Diagram { return d.without(func(Class, string) bool { return true }) }

// withoutSolution returns the diagram without the methods that students are to design.
func (d Diagram) withoutSolution() Diagram {
	return d.without(func(c Class, member string) bool { return c.ToDesign && strings.Contains(member, "(") })
}

func (d Diagram) without(drops func(c Class, member string) bool) Diagram {
	outline := Diagram{Relations: d.Relations}
	for _, row := range d.Rows {
		row = slices.Clone(row)
		for i, class := range row {
			row[i].Members = slices.DeleteFunc(slices.Clone(class.Members), func(member string) bool { return drops(class, member) })
		}
		outline.Rows = append(outline.Rows, row)
	}
	return outline
}

// The measures of a diagram, whose font is 15 high and of fixed width.
const (
	letterWidth, lineHeight = 9, 19
	boxPadding              = 8
	columnGap, rowGap       = 14, 44
)

// box is a class in its place.
type box struct {
	Class
	x, y, width, height int
}

// headHeight is the room for the name, and for its stereotype above it.
func (c Class) headHeight() int {
	if c.stereotype() != "" {
		return 2*lineHeight + boxPadding
	}
	return lineHeight + boxPadding
}

func measure(c Class) box {
	b, letters := box{Class: c, height: c.headHeight()}, max(len(c.Name), utf8.RuneCountInString(c.stereotype()))
	for _, member := range c.Members {
		letters = max(letters, utf8.RuneCountInString(signed(member)))
	}
	if b.width = letters*letterWidth + 2*boxPadding; len(c.Members) > 0 {
		b.height += len(c.Members)*lineHeight + boxPadding
	}
	return b
}

func (c Class) stereotype() string {
	switch {
	case c.Interface:
		return "«interface»"
	case c.Abstract:
		return "«abstract»"
	}
	return ""
}

// signed returns a member after UML's sign for its visibility.
func signed(member string) string {
	if sign := member[0]; sign == '+' || sign == '-' {
		return visibility(sign == '-') + member[1:]
	}
	return visibility(!token.IsExported(member)) + member
}

// layOut spreads each row evenly over the width of the widest.
func (d Diagram) layOut() (boxes []box, width, height int) {
	filled := make([]int, len(d.Rows))
	for i, row := range d.Rows {
		for _, class := range row {
			filled[i] += measure(class).width
		}
		gap := columnGap
		if slices.ContainsFunc(d.Relations, func(r Relation) bool { return has(row, r.From) && has(row, r.To) }) {
			gap = rowGap // room for an arrow
		}
		width = max(width, filled[i]+len(row)*gap)
	}
	for i, row := range d.Rows {
		gap, tallest := (width-filled[i])/len(row), 0
		for _, class := range row {
			tallest = max(tallest, measure(class).height)
		}
		x := gap / 2
		for _, class := range row {
			b := measure(class)
			b.x, b.y = x, height+2+(tallest-b.height)/2
			boxes, x = append(boxes, b), x+b.width+gap
		}
		height += tallest + rowGap
	}
	return boxes, width, height - rowGap + 4
}

func has(row []Class, name string) bool {
	return slices.ContainsFunc(row, func(c Class) bool { return c.Name == name })
}

// arrow returns the path of a relation: between the facing sides of its boxes,
// and on each side as near to the other box as is tidy.
func arrow(boxes []box, r Relation) string {
	find := func(name string) box {
		return boxes[slices.IndexFunc(boxes, func(b box) bool { return b.Name == name })]
	}
	from, to := find(r.From), find(r.To)
	x1, y1 := from.port(to)
	x2, y2 := to.port(from)
	return fmt.Sprintf("M%d %dL%d %d", x1, y1, x2, y2)
}

func (b box) port(other box) (x, y int) {
	middle, otherMiddle := b.x+b.width/2, other.x+other.width/2
	lean := int(float64(b.width) * 0.45 * math.Tanh(float64(otherMiddle-middle)/300))
	switch {
	case other.y > b.y+b.height:
		return middle + lean, b.y + b.height
	case b.y > other.y+other.height:
		return middle + lean, b.y
	case otherMiddle > middle:
		return b.x + b.width, b.y + b.height/2
	}
	return b.x, b.y + b.height/2
}
