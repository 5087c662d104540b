package handlers

import (
	"errors"
	"net/netip"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/static"
	"github.com/menagerie-arcade/menagerie/views"
)

// link returns the address at which other devices can open a path, or else the
// one that only this computer can.
func (s *Server) link(c echo.Context, path string) views.Link {
	site := s.site.address(c.Request())
	link := views.Link{URL: site + path, Guessed: s.site.origin == "" && proxied(c.Request())}
	if u, err := url.Parse(site); err != nil || !isLoopbackName(u.Hostname()) {
		return link
	}
	if s.site.hosted && s.site.origin == "" {
		link.Guessed = true // a proxy has hidden the real address
		return link
	}
	if open := s.gate.State().URL; open != "" {
		link.URL = open + path
	} else {
		link.OnlyHere = true
	}
	return link
}

func isLoopbackName(host string) bool {
	address, _ := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || address.IsLoopback()
}

// preview is what a chat app shows of a link to a game.
func (s *Server) preview(c echo.Context, game, title string) views.Preview {
	return views.Preview{Title: title, Image: s.site.address(c.Request()) + static.Path("art/"+game+".png")}
}

// gone words a link that leads nowhere better than a bare "not found" would.
func gone(err error) error {
	if errors.Is(err, play.ErrNotFound) {
		return errLinkGone
	}
	return err
}
