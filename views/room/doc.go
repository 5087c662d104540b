// Package room renders a classroom: the host's projector and the students' phones.
package room
