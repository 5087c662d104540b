package night

import (
	"slices"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dice"
)

// OfferName picks an offer's text. An event has names of its own.
type OfferName string

// The offers that are not an event's own.
const (
	Take    OfferName = "take"
	Buy     OfferName = "buy"
	Snack   OfferName = "snack"
	Repair  OfferName = "repair"
	Rest    OfferName = "rest"
	Improve OfferName = "improve"
	Leave   OfferName = "leave"
)

// Offer is one choice after a fight, at a campfire, at Wally or at an event.
// It says exactly what the knight gets and what he gives.
type Offer struct {
	Name OfferName
	// These are added to the knight's. A negative one is a cost.
	Health, MaxHealth, Gold, Lantern int
	// Piece and Charm are what he gets, unless they are zero.
	Piece Piece
	Charm Trinket
	// Improves and Trades say what happens to the piece that the move names.
	Improves, Trades bool
	// Sold says that Wally has no more of it.
	Sold bool
}

// NeedsPiece reports whether a move must name one of the knight's pieces: to
// improve it, to trade it, or to drop it because his hands are full.
func (o Offer) NeedsPiece(k Knight) bool { return o.Improves || o.drops(&k) }

// Heals returns what the offer adds to the knight's health, which stops at his new maximum.
// It is negative for an offer that costs health.
func (o Offer) Heals(k Knight) int { return min(o.Health, k.MaxHealth+o.MaxHealth-k.Health) }

func (o Offer) drops(k *Knight) bool {
	return o.Trades || o.Piece.Kind() != "" && k.carried == MaxPieces
}

// check returns the reason why the knight cannot take the offer, or nil.
func (o Offer) check(k *Knight, named GearKind) error {
	switch {
	case o.Sold:
		return game.Refusal{Code: ErrSoldOut, Field: "choice"}
	case k.Gold+o.Gold < 0:
		return game.Refusal{Code: ErrTooDear, Field: "choice", N: -o.Gold}
	case k.Health+o.Health < 1 || k.MaxHealth+o.MaxHealth < 1:
		return game.Refusal{Code: ErrTooWeak, Field: "choice", N: -min(o.Health, o.MaxHealth)}
	case k.Lantern+o.Lantern < 0:
		return game.Refusal{Code: ErrNoOil, Field: "choice"}
	case o.Gold < 0 && o.Health > 0 && k.Health == k.MaxHealth+o.MaxHealth:
		return game.Refusal{Code: ErrUnhurt, Field: "choice"}
	case !o.NeedsPiece(*k):
		return nil
	}
	switch piece := k.piece(named); {
	case named == "":
		return game.Refusal{Code: ErrPickPiece, Field: "piece"}
	case piece == nil:
		return game.Refusal{Code: ErrNoPiece, Field: "piece"}
	case o.Improves && piece.Improved:
		return game.Refusal{Code: ErrImproved, Field: "piece"}
	case !o.Improves && piece.Family() == WeaponFamily:
		return game.Refusal{Code: ErrKeepWeapon, Field: "piece"}
	}
	return nil
}

// grant carries out an offer that check has passed.
func (o Offer) grant(k *Knight, named GearKind) {
	k.Health += o.Heals(*k)
	k.MaxHealth += o.MaxHealth
	k.Gold += o.Gold
	k.Lantern += o.Lantern
	if o.Improves {
		k.piece(named).Improved = true
	}
	if o.drops(k) {
		k.drop(named)
	}
	if o.Piece.Kind() != "" {
		k.carry(o.Piece)
	}
	if o.Charm.Kind != "" {
		k.wear(o.Charm)
	}
}

// Offers returns what the knight may choose from, and nothing in any other phase.
func (n *Night) Offers() []Offer {
	if n.phase != Choosing {
		return nil
	}
	return slices.Clone(n.offers)
}

// choose takes an offer. Wally serves the knight until he leaves; anywhere else
// one choice ends the stop.
func (n *Night) choose(move Move) {
	offer, knight := &n.offers[move.Choice-1], &n.fight.Knight
	chose := Chose{Offer: *offer}
	if offer.NeedsPiece(*knight) {
		chose.Piece = move.Piece
	}
	offer.grant(knight, move.Piece)
	record(n.log, chose)
	visit := n.visit()
	visit.Choices = append(slices.Clip(visit.Choices), chose)
	if visit.Kind == WallyStop && offer.Name != Leave {
		offer.Sold = true
		return
	}
	n.walkOn()
}

// prizes returns the offers after a fight: gear or, after a hard one, charms.
func (n *Night) prizes(kind StopKind) (offers []Offer) {
	rolls := n.seed.Stream("prize", n.stop)
	if kind == HardStop {
		for _, charm := range n.drawCharms(rolls, n.book.Prizes.Charms) {
			offers = append(offers, Offer{Name: Take, Charm: charm})
		}
		offers = append(offers, Offer{Name: Take, Piece: n.drawImproved(rolls)})
	} else {
		for _, piece := range n.drawPieces(rolls, n.book.Prizes.Pieces) {
			offers = append(offers, Offer{Name: Take, Piece: piece})
		}
	}
	return append(offers, Offer{Name: Leave, Gold: n.book.Prizes.Leave})
}

func (n *Night) campfire() []Offer {
	return []Offer{{Name: Rest, Health: n.book.Rest}, {Name: Improve, Improves: true}}
}

func (n *Night) wally() (offers []Offer) {
	rolls, prices := n.seed.Stream("wally", n.stop), n.book.Prices
	for _, piece := range n.drawPieces(rolls, 2) {
		offers = append(offers, Offer{Name: Buy, Piece: piece, Gold: -prices.Piece})
	}
	for _, charm := range n.drawCharms(rolls, 1) {
		offers = append(offers, Offer{Name: Buy, Charm: charm, Gold: -prices.Charm})
	}
	return append(offers,
		Offer{Name: Repair, Improves: true, Gold: -prices.Repair},
		Offer{Name: Snack, Health: prices.Snack.Gain, Gold: -prices.Snack.Cost},
		Offer{Name: Leave},
	)
}

// drawPieces draws up to count pieces that the knight lacks. The whole list is
// shuffled first, so that what he carries changes the draw as little as it can.
func (n *Night) drawPieces(rolls *dice.Stream, count int) []Piece {
	pieces := slices.DeleteFunc(dice.Shuffled(rolls, n.book.finds), func(p Piece) bool {
		return n.fight.Knight.piece(p.Kind()) != nil
	})
	return pieces[:min(count, len(pieces))]
}

// drawCharms draws up to count charms that the knight lacks.
func (n *Night) drawCharms(rolls *dice.Stream, count int) []Trinket {
	charms := slices.DeleteFunc(dice.Shuffled(rolls, n.book.trinkets), func(t Trinket) bool {
		return n.fight.Knight.wears(t.Kind)
	})
	return charms[:min(count, len(charms))]
}

// drawImproved draws one improved piece, or the zero Piece if none is left.
func (n *Night) drawImproved(rolls *dice.Stream) Piece {
	for _, piece := range n.drawPieces(rolls, 1) {
		return piece.Improve()
	}
	return Piece{}
}

// drawCharm draws one charm, or the zero Trinket if none is left.
func (n *Night) drawCharm(rolls *dice.Stream) Trinket {
	for _, charm := range n.drawCharms(rolls, 1) {
		return charm
	}
	return Trinket{}
}
