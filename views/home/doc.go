// Package home renders the home page, the lists of a player's runs, and the field guide.
package home
