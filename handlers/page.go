package handlers

import (
	"net/http"
	"net/url"
	"path"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// switches are the query parameters that set a preference on any page.
var switches = []string{"lang", "theme", "keys", "xray", "coach"}

// page gathers what every view needs to know about the request.
func (s *Server) page(c echo.Context) views.Page {
	r := c.Request()
	p := views.Page{Request: &views.Request{Root: s.site.root, Path: "/"}, HideSolutions: s.teaching.hideSolutions}
	if r.Method == http.MethodGet {
		p.Path = path.Clean(r.URL.EscapedPath()) + "?" + url.Values(queryForm(c)).Encode()
	}

	p.Language = text.ByCode(s.preference(c, "lang", func(code string) bool { return text.ByCode(code) != nil }))
	if p.Language == nil {
		p.Language = text.Best(r.Header.Get("Accept-Language"))
	}
	if theme := s.preference(c, "theme", among("auto", "light", "dark")); theme != "auto" {
		p.Theme = theme
	}
	p.NoKeys = s.preference(c, "keys", among("on", "off")) == "off"
	return p
}

// preference returns the value that a switch such as ?lang=fr has just set, or
// else the one it set earlier, or "".
func (s *Server) preference(c echo.Context, name string, valid func(string) bool) string {
	cookieName := "menagerie_" + name
	if value := c.QueryParam(name); valid(value) {
		s.setCookie(c, cookieName, value)
		return value
	}
	if cookie, err := c.Cookie(cookieName); err == nil && valid(cookie.Value) {
		return cookie.Value
	}
	return ""
}

func among(values ...string) func(string) bool {
	return func(value string) bool { return slices.Contains(values, value) }
}

func isHTMX(c echo.Context) bool { return c.Request().Header.Get("HX-Request") != "" }

// redirect sends the browser on to a path of this site.
func (s *Server) redirect(c echo.Context, path string) error {
	return c.Redirect(http.StatusSeeOther, s.site.root+path)
}
