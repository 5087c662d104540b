package dino

import "slices"

// Quantities is an amount of each resource. Water is in litres.
type Quantities struct {
	Burgers int64 `json:"qtyBurger,omitempty"`
	Salads  int64 `json:"qtySalad,omitempty"`
	Water   int64 `json:"qtyWater,omitempty"`
}

// Plus returns the sum of two amounts.
func (q Quantities) Plus(other Quantities) Quantities {
	return Quantities{q.Burgers + other.Burgers, q.Salads + other.Salads, q.Water + other.Water}
}

// Minus returns the difference of two amounts.
func (q Quantities) Minus(other Quantities) Quantities {
	return Quantities{q.Burgers - other.Burgers, q.Salads - other.Salads, q.Water - other.Water}
}

// Batch is what is left of one turn's arrivals of a resource.
type Batch struct {
	Amount int64
	// Expires is the turn in which it goes, before that turn's feeding.
	Expires int
}

// Shelf is the stock of one resource, oldest first.
type Shelf []Batch

// Pantry holds the resources.
type Pantry struct {
	Burgers, Salads, Water Shelf
	// Expired and Consumed are totals since the start.
	Expired, Consumed Quantities
}

// Fresh returns what is in stock.
func (p Pantry) Fresh() Quantities {
	return Quantities{p.Burgers.total(), p.Salads.total(), p.Water.total()}
}

func (p *Pantry) stock(arrived Quantities, turn int, life ShelfLife) {
	p.Burgers.put(arrived.Burgers, turn+life.Burgers)
	p.Salads.put(arrived.Salads, turn+life.Salads)
	p.Water.put(arrived.Water, turn+life.Water)
}

func (p *Pantry) expire(turn int) Quantities {
	expired := Quantities{p.Burgers.expire(turn), p.Salads.expire(turn), p.Water.expire(turn)}
	p.Expired = p.Expired.Plus(expired)
	return expired
}

func (p *Pantry) consume(eaten Quantities) {
	p.Burgers.take(eaten.Burgers)
	p.Salads.take(eaten.Salads)
	p.Water.take(eaten.Water)
	p.Consumed = p.Consumed.Plus(eaten)
}

func (p Pantry) clone() Pantry {
	p.Burgers, p.Salads, p.Water = slices.Clone(p.Burgers), slices.Clone(p.Salads), slices.Clone(p.Water)
	return p
}

func (s Shelf) total() (sum int64) {
	for _, batch := range s {
		sum += batch.Amount
	}
	return sum
}

func (s *Shelf) put(amount int64, expires int) {
	if last := len(*s) - 1; last >= 0 && (*s)[last].Expires == expires {
		(*s)[last].Amount += amount
	} else if amount > 0 {
		*s = append(*s, Batch{Amount: amount, Expires: expires})
	}
}

func (s *Shelf) expire(turn int) (expired int64) {
	for len(*s) > 0 && (*s)[0].Expires <= turn {
		expired += (*s)[0].Amount
		*s = (*s)[1:]
	}
	return expired
}

// take removes an amount that is in stock, oldest first.
func (s *Shelf) take(amount int64) {
	for amount > 0 {
		oldest := &(*s)[0]
		taken := min(amount, oldest.Amount)
		amount -= taken
		if oldest.Amount -= taken; oldest.Amount == 0 {
			*s = (*s)[1:]
		}
	}
}
