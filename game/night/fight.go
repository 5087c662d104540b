package night

import (
	"iter"

	"github.com/menagerie-arcade/menagerie/game"
)

// Die is one die of a turn. No other die of the fight has the same ID.
type Die struct{ ID, Face int }

// Fight is the knight against up to three enemies. Assigning it makes a copy
// that can be played to the end of the turn without touching the original.
type Fight struct {
	Knight Knight
	// Turn counts from 1.
	Turn int
	// Dice and Foes keep their places. An empty place holds a die with no face,
	// or a foe that is not alive.
	Dice [MaxDice]Die
	Foes [MaxFoes]Foe
	// Target is the ID of the foe last aimed at or, once it falls, of the first
	// that stands.
	Target int
	Tally
	// Next is what this turn has laid up for the following one.
	Next Carry

	book          *book
	log           *game.Log[Event] // nil when nobody watches
	rolled, added int              // the latest IDs of a die and of a foe
	might         int              // the enemies' strength, in percent
	killer        Cause
	ended         bool // the enemies have had their turn
}

// Tally is what builds up during a turn. Only the edge outlasts it.
type Tally struct {
	// Block absorbs attacks, Edge adds to the next blow, and Thorns hurt each
	// enemy that hits the knight.
	Block, Edge, Thorns int
	// Previous is the face of the last die played, or 0.
	Previous int
	// Blows counts the knight's blows, and Dealt the health that enemies lost.
	Blows, Dealt int

	stolen     int // dice that were not rolled
	keepsBlock bool
}

// Carry is what one turn hands to the next.
type Carry struct {
	// Pocketed is the face of a die that is kept, or 0.
	Pocketed int
	Block    int
	// Stolen counts the dice that will not be rolled.
	Stolen int
}

// Won reports whether the knight stands and no enemy does.
func (f *Fight) Won() bool { return !f.Lost() && f.first() == nil }

// Lost reports whether the knight has fallen.
func (f *Fight) Lost() bool { return f.Knight.Health == 0 }

// TurnOver reports whether this turn takes no more moves.
func (f *Fight) TurnOver() bool { return f.ended || f.decided() }

func (f *Fight) decided() bool { return f.Lost() || f.first() == nil }

// Cold returns the health that the knight loses at the end of this turn,
// whatever he blocks. It grows without limit, so every fight ends.
func (f *Fight) Cold() int { return max(0, f.Turn-f.book.Patience) * f.book.Cold }

// Check returns the reason why Play would refuse the move, or nil.
func (f *Fight) Check(move Move) error {
	if f.TurnOver() || move.Action != Place && move.Action != EndTurn {
		return ErrNotNow
	}
	if move.Action == EndTurn {
		return nil
	}
	die, piece := f.die(move.Die), f.Knight.piece(move.Piece)
	switch {
	case die == nil:
		return game.Refusal{Code: ErrDieGone, Field: "die"}
	case piece == nil:
		return game.Refusal{Code: ErrNoPiece, Field: "piece"}
	case piece.Used:
		return game.Refusal{Code: ErrPieceUsed, Field: "piece"}
	case piece.Webbed:
		return game.Refusal{Code: ErrPieceWebbed, Field: "piece"}
	case !piece.Takes(die.Face):
		return game.Refusal{Code: ErrWrongFace, Field: "piece", N: die.Face}
	case piece.Aimed() && move.Target != 0 && f.foe(move.Target) == nil:
		return game.Refusal{Code: ErrDeadTarget, Field: "target"}
	}
	return nil
}

// Play places a die or ends the turn. The turn also ends when no die that is
// left has a piece to go to. Play never rolls: only a [Night] starts a turn.
func (f *Fight) Play(move Move) error {
	if err := f.Check(move); err != nil {
		return err
	}
	f.play(move)
	return nil
}

func (f *Fight) play(move Move) {
	if move.Action == Place {
		f.place(move)
	}
	if !f.decided() && (move.Action == EndTurn || !f.canPlace()) {
		f.endTurn()
	}
	if f.Won() {
		for charm := range f.charms() {
			charm.rule.Won(f, charm)
		}
	}
}

// Placements yields every legal way to place a die.
func (f *Fight) Placements() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		if f.TurnOver() {
			return
		}
		for _, piece := range f.Knight.gear() {
			for _, die := range f.Dice {
				if !piece.ready(die) {
					continue
				}
				move := Move{Action: Place, Die: die.ID, Piece: piece.Kind()}
				if !piece.Aimed() && !yield(move) {
					return
				}
				for i := range f.Foes {
					move.Target = f.Foes[i].ID
					if piece.Aimed() && f.Foes[i].Alive() && !yield(move) {
						return
					}
				}
			}
		}
	}
}

func (f *Fight) canPlace() bool {
	for range f.Placements() {
		return true
	}
	return false
}

// startTurn rolls the dice, and has each enemy show what it will do.
func (f *Fight) startTurn(roll func() int) {
	carry := f.Next
	f.Turn++
	f.Tally, f.Next, f.Dice, f.ended = Tally{Block: carry.Block, Edge: f.Edge, stolen: carry.Stolen}, Carry{}, [MaxDice]Die{}, false
	for i := range f.Knight.gear() {
		piece := &f.Knight.pieces[i]
		piece.Used, piece.Webbed, piece.snared = false, piece.snared, false
	}
	for range max(1, f.book.Dice-carry.Stolen) {
		f.addDie(roll())
	}
	if carry.Pocketed > 0 {
		f.addDie(carry.Pocketed)
	}
	for charm := range f.charms() {
		charm.rule.Roll(f, charm)
	}
	record(f.log, Rolled{Turn: f.Turn, Dice: f.Dice})
	for foe := range f.standing() {
		foe.Guard, foe.Mark, foe.Weak, foe.Suffered, foe.Blows = 0, 0, 0, 0, 0
	}
	for foe := range f.standing() {
		foe.Intent = foe.enemy.Plan(f, foe)
		foe.step++
		record(f.log, Planned{Foe: foe.Who, Intent: foe.Intent})
	}
	for charm := range f.charms() {
		charm.rule.StartTurn(f, charm)
	}
}

// place gives a die to a piece. Enemies and charms have their say first.
func (f *Fight) place(move Move) {
	die, piece := f.die(move.Die), f.Knight.piece(move.Piece)
	if piece.Aimed() && move.Target != 0 {
		f.Target = move.Target
	}
	use := Use{Piece: piece.Kind(), Face: die.Face, Power: piece.Power(), Target: f.foe(f.Target)}
	record(f.log, Placed{Die: *die, Piece: use.Piece, Target: use.Target.Who})
	*die, piece.Used = Die{}, true
	for foe := range f.standing() {
		f.pay(foe.enemy.Toll(foe, use.Piece, use.Face), foe)
	}
	if f.Lost() {
		return
	}
	for charm := range f.charms() {
		charm.rule.Place(f, charm, use.Face)
	}
	piece.spec.gear.Use(f, use)
	f.Previous = use.Face
}

// endTurn plays what follows the knight's dice, until either side has fallen.
func (f *Fight) endTurn() {
	f.ended = true
	record(f.log, TurnEnded{Turn: f.Turn})
	for i, piece := range f.Knight.gear() {
		if !piece.Used {
			f.Knight.pieces[i].Idle++
		}
	}
	for charm := range f.charms() {
		charm.rule.EndTurn(f, charm)
	}
	for foe := range f.standing() {
		f.smoulder(foe)
	}
	for foe := range f.standing() {
		f.act(foe)
	}
	if !f.decided() && f.Cold() > 0 {
		f.hurtKnight(f.Cold(), 0, Cause{Cold: true})
	}
	if f.keepsBlock {
		f.Next.Block = max(f.Next.Block, f.Block)
	}
}

// act carries out a foe's intent: first its hits, then its trick.
func (f *Fight) act(foe *Foe) {
	if f.Lost() || foe.Intent.Deed == "" { // one that has just arrived has shown nothing
		return
	}
	record(f.log, Acted{Foe: foe.Who, Intent: foe.Intent})
	for range foe.Intent.Hits {
		f.hitKnight(foe)
		if f.Lost() || !foe.Alive() {
			return
		}
	}
	foe.enemy.Act(f, foe)
}

// charms yields the night's own rules, and then the knight's charms.
func (f *Fight) charms() iter.Seq[Trinket] {
	return func(yield func(Trinket) bool) {
		for _, list := range [...][]Trinket{f.book.laws, f.Knight.charms} {
			for _, charm := range list {
				if !yield(charm) {
					return
				}
			}
		}
	}
}

// standing yields the foes that are alive, from left to right.
func (f *Fight) standing() iter.Seq[*Foe] {
	return func(yield func(*Foe) bool) {
		for i := range f.Foes {
			if f.Foes[i].Alive() && !yield(&f.Foes[i]) {
				return
			}
		}
	}
}

// first returns the leftmost foe that stands, or nil.
func (f *Fight) first() *Foe {
	for foe := range f.standing() {
		return foe
	}
	return nil
}

// foe returns the standing foe with that ID, or nil.
func (f *Fight) foe(id int) *Foe {
	for foe := range f.standing() {
		if foe.ID == id {
			return foe
		}
	}
	return nil
}

// count returns how many foes stand.
func (f *Fight) count() (foes int) {
	for range f.standing() {
		foes++
	}
	return foes
}

// die returns the unspent die with that ID, or nil.
func (f *Fight) die(id int) *Die {
	for i, die := range f.Dice {
		if die.Face > 0 && die.ID == id {
			return &f.Dice[i]
		}
	}
	return nil
}

// addDie puts a new die in the first empty place, and reports whether there was one.
func (f *Fight) addDie(face int) (Die, bool) {
	for i := range f.Dice {
		if f.Dice[i].Face == 0 {
			f.rolled++
			f.Dice[i] = Die{ID: f.rolled, Face: face}
			return f.Dice[i], true
		}
	}
	return Die{}, false
}

// join puts a foe in the first empty place, if there is one.
func (f *Fight) join(foe Foe) {
	for i := range f.Foes {
		if !f.Foes[i].Alive() {
			f.added++
			foe.ID, foe.Place = f.added, i
			f.Foes[i] = foe
			record(f.log, Appeared{Foe: foe.Who, Health: foe.Health})
			return
		}
	}
}
