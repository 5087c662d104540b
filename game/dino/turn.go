package dino

// Stage names one of the seven consequences of a turn.
type Stage string

// The stages.
const (
	Delivery  Stage = "delivery"
	Expiry    Stage = "expiry"
	Feeding   Stage = "feeding"
	Defeat    Stage = "defeat"
	Famine    Stage = "famine"
	Orphaning Stage = "orphaning"
	Growth    Stage = "growth"
)

// stages is the order of the rules.
var stages = []struct {
	name Stage
	run  func(*Park) []Event
}{
	{Delivery, (*Park).deliver},
	{Expiry, (*Park).expire},
	{Feeding, (*Park).feed},
	{Defeat, (*Park).buryLosers},
	{Famine, (*Park).buryUnfed},
	{Orphaning, (*Park).buryOrphans},
	{Growth, (*Park).growBabies},
}

// playTurn runs the queued actions in their order of arrival, then the stages.
func (p *Park) playTurn() Report {
	p.turn++
	report := Report{Turn: p.turn, Queue: p.queue}
	for _, queued := range p.queue {
		report.Actions = append(report.Actions, actions[queued.Kind].run(p, queued))
	}
	p.herd.rank()
	for _, stage := range stages {
		report.Stages = append(report.Stages, StageReport{Stage: stage.name, Events: stage.run(p)})
	}
	p.startAfresh()
	return report
}

// startAfresh forgets what holds for one turn only.
func (p *Park) startAfresh() {
	p.queue, p.fights, p.newcomers = nil, 0, 0
	for _, d := range p.herd.ranked {
		d.queuedChange, d.queuedFight, d.starving = 0, false, false
	}
	p.herd.rank()
}

func (p *Park) deliver() []Event {
	p.pantry.stock(p.settings.Delivery, p.turn, p.settings.ShelfLife)
	return []Event{Delivered{p.settings.Delivery}}
}

func (p *Park) expire() []Event {
	if expired := p.pantry.expire(p.turn); expired != (Quantities{}) {
		return []Event{Expired{expired}}
	}
	return nil
}

func (p *Park) buryLosers() []Event {
	return p.herd.cull(LostFight, func(d *Dinosaur) bool { return d.beaten })
}

func (p *Park) buryUnfed() []Event {
	return p.herd.cull(WentShort, func(d *Dinosaur) bool { return d.short })
}

// buryOrphans is a single pass: a baby whose last parent dies in it lives on
// until the next turn's.
func (p *Park) buryOrphans() []Event {
	return p.herd.cull(Orphaned, func(d *Dinosaur) bool {
		return d.Baby() && !p.herd.has(*d.father) && !p.herd.has(*d.mother)
	})
}

func (p *Park) growBabies() (events []Event) {
	for _, d := range p.herd.ranked {
		if d.Baby() {
			d.weigh(d.Weight + p.settings.Growth)
			events = append(events, Grew{Name: d.Name, Weight: d.Weight, Adult: !d.Baby()})
		}
	}
	return events
}
