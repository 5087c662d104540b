package text

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/number"
)

// typography swaps in a true minus sign, and the narrow space that browsers put
// between thousands in French, so that a script's numbers match the page's.
var typography = strings.NewReplacer("-", "−", "\u00a0", "\u202f")

// Number writes n with the language's separator between thousands.
func (l *Language) Number(n int) string {
	if 0 <= n && n < 1000 {
		return strconv.Itoa(n) // most numbers on a page, and the printer is slow
	}
	if l.ungrouped {
		return l.numbers.Sprint(number.Decimal(n, number.NoSeparator()))
	}
	return typography.Replace(l.numbers.Sprint(n))
}

// Signed writes a change with its sign, such as +3 or −12.
func (l *Language) Signed(n int) string {
	if n < 0 {
		return l.Number(n)
	}
	return "+" + l.Number(n)
}

// Span writes a range such as 9–17, or one number if both ends are the same.
func (l *Language) Span(low, high int) string {
	if low == high {
		return l.Number(low)
	}
	return l.Number(low) + "–" + l.Number(high)
}

// Decimal writes a number with one decimal place.
func (l *Language) Decimal(n float64) string {
	if math.Abs(n) < 0.05 {
		n = 0 // which is written without a sign
	}
	return typography.Replace(l.numbers.Sprintf("%.1f", n))
}

// Percent writes a share, from 0 to 1, in whole percent. Only nothing is 0, and
// only all is 100.
func (l *Language) Percent(share float64) string {
	percent := int(math.Round(100 * share))
	if share > 0 && share < 1 {
		percent = min(max(percent, 1), 99)
	}
	return l.T("language.percent", N(percent))
}

// Thousands returns what [Language.Number] puts between thousands.
func (l *Language) Thousands() string { return strings.Trim(l.Number(100_000), "01") }

// Ungrouped returns the same language with whole numbers in plain digits, for
// what a program reads: a CSV file or a console transcript.
func (l *Language) Ungrouped() *Language {
	plain := *l
	plain.ungrouped = true
	return &plain
}
