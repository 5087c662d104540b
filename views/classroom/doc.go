// Package classroom renders a room: the host's projector and the students' phones.
package classroom
