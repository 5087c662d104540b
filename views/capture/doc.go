// Package capture renders Creature Capture.
package capture
