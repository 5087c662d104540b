package night

// IncidentKind names what happens at an [EventStop]. Players call it an event,
// but here an [Event] is an entry of the log.
type IncidentKind string

// scene is what an incident makes its offers from: its numbers, and an improved
// piece and a charm that the dice drew for it.
type scene struct {
	Terms
	piece Piece
	charm Trinket
}

// incident returns an incident's offers, to which leaving is added.
func (n *Night) incident(kind IncidentKind) []Offer {
	rolls := n.seed.Stream("event", n.stop)
	s := scene{Terms: n.book.Incidents[kind], piece: n.drawImproved(rolls), charm: n.drawCharm(rolls)}
	return append(incidentTable[kind].offers(s), Offer{Name: Leave})
}

// incidentTable lists the incidents. A new one needs a function and a line here.
var incidentTable = map[IncidentKind]struct {
	offers   func(scene) []Offer
	sound    Sound
	defaults Terms
}{
	"wishing-well":   {wishingWell, Whispering, Terms{Cost: 25, Gain: 30}},
	"forge":          {forge, Clanking, Terms{Cost: 4, Gain: 35}},
	"rubber-duck":    {rubberDuck, Squelching, Terms{Gain: 8}},
	"coffee-cart":    {coffeeCart, Beeping, Terms{Cost: 20, Gain: 8}},
	"sword-in-stone": {swordInStone, Clanking, Terms{Cost: 4, Gain: 12}},
	"licence-scroll": {licenceScroll, Whispering, Terms{Cost: 7, Gain: 25}},
	"fireflies":      {fireflies, Skittering, Terms{Gain: 3}},
	"pedlar":         {pedlar, Whispering, Terms{}},
	"cookie-jar":     {cookieJar, Munching, Terms{Cost: 20, Gain: 15}},
}

// wishingWell turns gold into a charm, or health into other people's gold.
func wishingWell(s scene) []Offer {
	return []Offer{{Name: "wish", Gold: -s.Cost, Charm: s.charm}, {Name: "dive", Health: -s.Gain / 6, Gold: s.Gain}}
}

// forge refactors a piece at the cost of some burns, or melts one down.
func forge(s scene) []Offer {
	return []Offer{{Name: "hammer", Health: -s.Cost, Improves: true}, {Name: "melt", Trades: true, Gold: s.Gain}}
}

// rubberDuck listens while the knight explains a piece, or shares its bath.
func rubberDuck(s scene) []Offer {
	return []Offer{{Name: "explain", Improves: true}, {Name: "bathe", Health: s.Gain}}
}

// coffeeCart sells health that lasts, and gives away a little that does not.
func coffeeCart(s scene) []Offer {
	return []Offer{{Name: "espresso", Gold: -s.Cost, MaxHealth: s.Gain, Health: s.Gain}, {Name: "decaf", Health: s.Gain / 2}}
}

// swordInStone holds an improved piece, seldom a sword, and a few gems.
func swordInStone(s scene) []Offer {
	return []Offer{{Name: "pull", Health: -s.Cost, Piece: s.piece}, {Name: "chip", Gold: s.Gain}}
}

// licenceScroll gives a charm on harsh terms. Whoever reads it all finds a refund.
func licenceScroll(s scene) []Offer {
	return []Offer{{Name: "accept", MaxHealth: -s.Cost, Charm: s.charm}, {Name: "read", Lantern: -1, Gold: s.Gain}}
}

// fireflies fill the lantern, or are restful to watch.
func fireflies(s scene) []Offer {
	return []Offer{{Name: "catch", Lantern: s.Gain}, {Name: "watch", Health: s.Gain}}
}

// pedlar takes any piece, for an improved one or for a charm.
func pedlar(s scene) []Offer {
	return []Offer{{Name: "swap", Trades: true, Piece: s.piece}, {Name: "pawn", Trades: true, Charm: s.charm}}
}

// cookieJar feeds the knight well if he accepts all, and so do its partners.
func cookieJar(s scene) []Offer {
	return []Offer{{Name: "accept-all", Gold: -s.Cost, Health: s.Gain}, {Name: "only-necessary", Health: s.Gain / 3}}
}
