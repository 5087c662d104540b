package web

import (
	"cmp"
	"net/http"
	"path"
	"slices"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game/room"
	"github.com/menagerie-arcade/menagerie/views"
	"github.com/menagerie-arcade/menagerie/views/text"
)

// switches are the query parameters that set a preference on any page.
var switches = []string{"lang", "theme", "keys", "xray", "coach", "code"}

// Page gathers what every view needs to know about the request.
func (s *Site) Page(c echo.Context) views.Page {
	r := c.Request()
	p := views.Page{Root: s.root, Path: "/", HideSolutions: s.HideSolutions}
	if r.Method == http.MethodGet {
		p.Path = path.Clean(r.URL.EscapedPath()) + "?" + QueryFields(c).Encode()
	}

	s.Preference(c, "lang", isLanguage) // remembers a new choice
	p.Language = language(c)
	p.WayBack, _ = c.Get(wayBackKey).(views.WayBack)
	if theme := s.Preference(c, "theme", Among("auto", "light", "dark")); theme != "auto" {
		p.Theme = theme
	}
	p.NoKeys = s.Preference(c, "keys", Among("on", "off")) == "off"
	p.Java, p.FollowsRoom = s.codeIsJava(c)
	return p
}

var isCode = Among("java", "go")

// ChosenCode reports whether the visitor has chosen Java, and whether they have chosen at all.
func ChosenCode(c echo.Context) (java, hasChosen bool) {
	code := chosen(c, "code", isCode)
	return code == "java", code != ""
}

// codeIsJava follows the room on a room's pages. A lecture also makes that a student's own
// choice, so that the pages which it links to agree with it.
func (s *Site) codeIsJava(c echo.Context) (java, followsRoom bool) {
	java = s.Preference(c, "code", isCode) == "java"
	access, inRoom := c.Get(accessKey).(room.Access)
	if !inRoom {
		return java, false
	}
	if access.Lecture != "" && !access.IsHost && access.Java != java {
		s.setCookie(c, preferenceCookie+"code", map[bool]string{true: "java", false: "go"}[access.Java])
	}
	return access.Java, true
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

// Preference returns what the player has chosen, and keeps a new choice in a cookie.
func (s *Site) Preference(c echo.Context, name string, valid func(string) bool) string {
	if value := c.QueryParam(name); valid(value) {
		s.setCookie(c, preferenceCookie+name, value)
	}
	return chosen(c, name, valid)
}

// setCookie sends a cookie for the whole site, or deletes it for "". Its options are
// right for plain http on a classroom's network too, which gorilla's defaults are not.
func (s *Site) setCookie(c echo.Context, name, value string) {
	options := &sessions.Options{
		// The path has no final slash, or /games itself would not get the cookie.
		Path: cmp.Or(s.root, "/"), MaxAge: cookieAge, HttpOnly: true,
		SameSite: http.SameSiteLaxMode, Secure: s.secure(c.Request()),
	}
	if value == "" {
		options.MaxAge = -1
	}
	c.SetCookie(sessions.NewCookie(name, value, options))
	if s.root != "" {
		// A browser may hold an older cookie whose path has that slash. It would
		// send that one first, so it is deleted.
		options.Path, options.MaxAge = s.root+"/", -1
		c.SetCookie(sessions.NewCookie(name, "", options))
	}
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

// Among returns a test for being one of the values.
func Among(values ...string) func(string) bool {
	return func(value string) bool { return slices.Contains(values, value) }
}

// IsHTMX reports whether htmx sent the request, and so wants a fragment.
func IsHTMX(c echo.Context) bool { return c.Request().Header.Get("HX-Request") != "" }

// Redirect sends the browser on to a path of this site.
func (s *Site) Redirect(c echo.Context, path string) error {
	return c.Redirect(http.StatusSeeOther, s.root+path)
}
