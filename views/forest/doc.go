// Package forest renders JavaBean Forest.
package forest
