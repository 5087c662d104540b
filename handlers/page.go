package handlers

import (
	"net/http"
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
		p.Path = path.Clean(r.URL.EscapedPath()) + "?" + queryFields(c).Encode()
	}

	s.preference(c, "lang", isLanguage) // remembers a new choice
	p.Language = language(c)
	if theme := s.preference(c, "theme", among("auto", "light", "dark")); theme != "auto" {
		p.Theme = theme
	}
	p.NoKeys = s.preference(c, "keys", among("on", "off")) == "off"
	return p
}

// language returns the language that the player chose, or else the browser's.
func language(c echo.Context) *text.Language {
	if code := chosen(c, "lang", isLanguage); code != "" {
		return text.ByCode(code)
	}
	return text.Best(c.Request().Header.Get("Accept-Language"))
}

func isLanguage(code string) bool { return text.ByCode(code) != nil }

const preferenceCookie = "menagerie_"

// preference returns what the player has [chosen], and keeps a new choice in a cookie.
func (s *Server) preference(c echo.Context, name string, valid func(string) bool) string {
	if value := c.QueryParam(name); valid(value) {
		s.setCookie(c, preferenceCookie+name, value)
	}
	return chosen(c, name, valid)
}

// chosen returns the value that a switch such as ?lang=fr has just set, or else
// the one it set earlier, or "".
func chosen(c echo.Context, name string, valid func(string) bool) string {
	if value := c.QueryParam(name); valid(value) {
		return value
	}
	if cookie, err := c.Cookie(preferenceCookie + name); err == nil && valid(cookie.Value) {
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
