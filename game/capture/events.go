package capture

// Event is something that happened in a hunt. Each call on the [Player] or the
// [Creature] that decides a round leaves one, with its arguments and result.
// Those that only fill in the clue and the collection do not.
type Event interface{ event() }

// Began opens every hunt.
type Began struct{}

// Appeared records a call of [RandomCreature], or of [NewCreature] for a first
// creature that the settings fix. Number counts from 1.
type Appeared struct{ Number int }

// Paid records a call of [Player.Pay] that succeeded.
type Paid struct {
	Move Move
	Cost int
}

// Struck records a call of [Creature.Hit] on the creature with the given Look.
type Struck struct {
	Move     Move
	Look     Look
	Captured bool
}

// Appraised records a call of [Creature.Reward].
type Appraised struct{ Reward int }

// Gained records a call of [Player.Gain].
type Gained struct{ Reward, Energy int }

// Checked records the call of [Player.HasEnergy] that closes each round.
type Checked struct{ HasEnergy bool }

// Fled means that the creature stood its last throw and left.
type Fled struct{}

// Completed means that the hunt's last creature has been dealt with.
type Completed struct{}

// Stopped means that the player retired.
type Stopped struct{}

func (Began) event()     {}
func (Appeared) event()  {}
func (Paid) event()      {}
func (Struck) event()    {}
func (Appraised) event() {}
func (Gained) event()    {}
func (Checked) event()   {}
func (Fled) event()      {}
func (Completed) event() {}
func (Stopped) event()   {}
