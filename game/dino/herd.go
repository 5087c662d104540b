package dino

import "slices"

// herd is the living dinosaurs.
type herd struct {
	// ranked is in ranking order, except in the middle of a turn.
	ranked   []*Dinosaur
	byName   map[string]*Dinosaur
	arrivals int
}

// join adds a newcomer, who is starving. It returns nil if the name is taken.
func (h *herd) join(name string, weight int64, gender Gender, species Species) *Dinosaur {
	if h.byName[name] != nil {
		return nil
	}
	h.arrivals++
	d := &Dinosaur{
		Individual: Individual{ID: h.arrivals, Name: name, Gender: gender, Species: species},
		diet:       species.Diet(), starving: true,
	}
	d.weigh(weight)
	h.ranked = append(h.ranked, d)
	h.byName[name] = d
	return d
}

func (h *herd) rank() { slices.SortFunc(h.ranked, byRank) }

// has reports whether that very individual is alive, not just its name.
func (h *herd) has(who Individual) bool {
	d := h.byName[who.Name]
	return d != nil && d.ID == who.ID
}

// cull judges every dinosaur first, and only then removes the doomed.
func (h *herd) cull(cause Cause, doomed func(*Dinosaur) bool) (deaths []Event) {
	var dead []string
	h.ranked = slices.DeleteFunc(h.ranked, func(d *Dinosaur) bool {
		if !doomed(d) {
			return false
		}
		dead = append(dead, d.Name)
		deaths = append(deaths, Died{Individual: d.Individual, Weight: d.Weight, Cause: cause})
		return true
	})
	for _, name := range dead {
		delete(h.byName, name)
	}
	return deaths
}

// list returns a copy of each dinosaur, in ranking order.
func (h *herd) list() []Dinosaur {
	dinosaurs := make([]Dinosaur, len(h.ranked))
	for i, d := range h.ranked {
		dinosaurs[i] = *d
	}
	return dinosaurs
}

func (h *herd) clone() herd {
	dinosaurs := h.list()
	other := herd{ranked: make([]*Dinosaur, len(dinosaurs)), byName: make(map[string]*Dinosaur, len(dinosaurs)), arrivals: h.arrivals}
	for i := range dinosaurs {
		other.ranked[i] = &dinosaurs[i]
		other.byName[dinosaurs[i].Name] = &dinosaurs[i]
	}
	return other
}
