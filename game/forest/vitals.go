package forest

import "fmt"

// InvalidDamageError reports an attempt to deal a negative amount of damage.
type InvalidDamageError struct {
	Amount int
}

func (e InvalidDamageError) Error() string {
	return fmt.Sprintf("damage cannot be negative, got %d", e.Amount)
}

// Vitals is the health of anything that fights. The knight and every enemy
// embed it, so taking damage is written once. Health stays between 0 and the
// maximum.
type Vitals struct {
	health, maxHealth int
}

// NewVitals returns vitals at full health.
func NewVitals(maxHealth int) Vitals { return Vitals{health: maxHealth, maxHealth: maxHealth} }

// Health returns the health that is left.
func (v *Vitals) Health() int { return v.health }

// MaxHealth returns the health of the unhurt.
func (v *Vitals) MaxHealth() int { return v.maxHealth }

// Alive reports whether any health is left.
func (v *Vitals) Alive() bool { return v.health > 0 }

// SetHealth sets the health, held between 0 and the maximum.
func (v *Vitals) SetHealth(health int) { v.health = min(max(health, 0), v.maxHealth) }

// Heal restores up to amount health, and returns how much it restored.
func (v *Vitals) Heal(amount int) int {
	before := v.health
	v.SetHealth(v.health + max(amount, 0))
	return v.health - before
}

// TakeDamage lowers the health by amount. For a negative amount it returns an
// [InvalidDamageError] and changes nothing.
func (v *Vitals) TakeDamage(amount int) error {
	if amount < 0 {
		return InvalidDamageError{Amount: amount}
	}
	v.SetHealth(v.health - amount)
	return nil
}
