package handlers

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/dino"
	"github.com/menagerie-arcade/menagerie/game/play"
	"github.com/menagerie-arcade/menagerie/handlers/dinoapi"
)

// parkAPI serves the dinosaur API, at the root and under /parks/KEY. It never
// looks at a cookie, so it needs no cross-site check and any origin may call it.
type parkAPI struct {
	server *Server
	table  *play.Table[dino.Settings, dino.Move, *dino.Game]
	parks  *dinoParks
}

var apiRoots = append(dinoapi.Roots(), "/parks")

func (a parkAPI) routes() {
	e := a.server.echo
	e.Use(a.intercept)
	e.Match(read, "/dino/openapi.json", func(c echo.Context) error {
		c.Response().Header().Set(echo.HeaderAccessControlAllowOrigin, "*")
		return c.JSONPretty(http.StatusOK, dinoapi.OpenAPI(a.server.site.address(c.Request())), "  ")
	})
}

// intercept takes every request under the API's paths, whatever its method, and
// those of programs for an address that nobody else knows.
func (a parkAPI) intercept(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		if slices.Contains(apiRoots, "/"+first) {
			c.SetPath("/" + first) // for the log
			return a.serve(c)
		}
		err := next(c)
		if errors.Is(err, echo.ErrNotFound) && wantsJSON(r) {
			return a.serve(c)
		}
		return err
	}
}

// wantsJSON tells a program's request for an unknown address from a browser's.
func wantsJSON(r *http.Request) bool {
	return bearer(r) != "" || strings.Contains(r.Header.Get("Content-Type"), "json") ||
		strings.Contains(r.Header.Get("Accept"), "json") && !strings.Contains(r.Header.Get("Accept"), "html")
}

func bearer(r *http.Request) string {
	scheme, key, _ := strings.Cut(r.Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(key)
}

func (a parkAPI) serve(c echo.Context) error {
	header := c.Response().Header()
	header.Set(echo.HeaderAccessControlAllowOrigin, "*")
	header.Set(echo.HeaderCacheControl, "no-store")
	if c.Request().Method == http.MethodOptions {
		header.Set(echo.HeaderAccessControlAllowMethods, "GET, POST, PATCH")
		header.Set(echo.HeaderAccessControlAllowHeaders, "Authorization, Content-Type")
		header.Set(echo.HeaderAccessControlMaxAge, "7200")
		return c.NoContent(http.StatusNoContent)
	}
	switch answer, err := a.answer(c); {
	case err != nil:
		failure := a.failure(c, err)
		return c.JSON(failure.Status, failure)
	case answer == nil:
		return c.NoContent(http.StatusOK)
	default:
		return c.JSON(http.StatusOK, answer)
	}
}

// answer carries out the call. An empty answer is nil.
func (a parkAPI) answer(c echo.Context) (dinoapi.Answer, error) {
	r := c.Request()
	path, key := escapedPath(r.URL), bearer(r)
	if rest, keyed := strings.CutPrefix(path, "/parks/"); keyed {
		key, path, _ = strings.Cut(rest, "/")
		path = "/" + path
	}
	route, escapedName, allowed := dinoapi.Match(r.Method, path)
	switch {
	case len(allowed) == 0:
		return nil, dinoapi.UnknownRoute
	case route == nil:
		c.Response().Header().Set(echo.HeaderAllow, strings.Join(allowed, ", "))
		return nil, dinoapi.WrongMethod
	}
	name, _ := url.PathUnescape(escapedName) // net/http has checked the escapes
	park, err := a.admit(c, key)
	if err != nil {
		return nil, err
	}

	switch {
	case route.Look != nil:
		return a.look(c, park, func(g *dino.Game) (dinoapi.Answer, error) { return route.Look(g.Park(), name) })
	case route.Move != nil:
		return a.move(c, park, route, name)
	case route.ID == dinoapi.Reset:
		return nil, a.parks.Reset(r.Context(), park)
	}
	return dinoapi.Heartbeat{Time: time.Now().UTC().Format(time.RFC3339)}, nil
}

// admit finds the park of a key, or the open park for a local call without one.
func (a parkAPI) admit(c echo.Context, key string) (play.Park, error) {
	s, r := a.server, c.Request()
	// A key that is sent wrongly must not play, or reset, the open park instead.
	keyless := r.Header[echo.HeaderAuthorization] == nil && !strings.HasPrefix(r.URL.Path, "/parks/")
	if keyless && s.site.local(r) {
		return a.parks.Open(r.Context())
	}
	park, err := a.parks.ByKey(r.Context(), key)
	if errors.Is(err, play.ErrNotFound) {
		if err := s.limit(c, s.strangers, address(c)); err != nil {
			return park, err
		}
		c.Response().Header().Set(echo.HeaderWWWAuthenticate, "Bearer")
		return park, dinoapi.Unauthorized(s.site.address(r))
	}
	if err != nil {
		return park, err
	}
	return park, s.ration(c, s.requests, key)
}

func (a parkAPI) look(c echo.Context, park play.Park, look func(*dino.Game) (dinoapi.Answer, error)) (answer dinoapi.Answer, err error) {
	ctx := c.Request().Context()
	err = a.parks.Follow(ctx, park, func(park play.Park) error {
		return a.table.Show(ctx, park.Actor(), park.Run, func(_ game.Run, g *dino.Game) error {
			answer, err = look(g)
			return err
		})
	})
	return answer, err
}

func (a parkAPI) move(c echo.Context, park play.Park, route *dinoapi.Route, name string) (answer dinoapi.Answer, err error) {
	ctx := c.Request().Context()
	body, err := io.ReadAll(c.Request().Body)
	if err != nil {
		return nil, bodyRefusal(err, errBadForm)
	}
	move, err := route.Move(body, name)
	if err != nil {
		return nil, err
	}
	err = a.parks.Follow(ctx, park, func(park play.Park) error {
		return a.table.Move(ctx, park.Actor(), park.Run, play.Head, play.Always[*dino.Game](move), func(_ game.Run, g *dino.Game) error {
			answer = dinoapi.Acknowledge(move, g.Park())
			return nil
		})
	})
	return answer, err
}

// failure gives any error the API's shape.
func (a parkAPI) failure(c echo.Context, err error) dinoapi.Failure {
	if failure, ok := errors.AsType[dinoapi.Failure](err); ok {
		return failure
	}
	refusal, _ := a.server.report(c, err)
	switch refusal.Code {
	case errBadForm:
		return dinoapi.InvalidRequest
	case errBodyTooLarge:
		return dinoapi.TooLarge(refusal.N)
	case errTooFast:
		return dinoapi.TooFast(refusal.N)
	case play.ErrBusy:
		return dinoapi.Busy(refusal.N)
	case play.ErrNotFound: // the park was deleted during the call
		return dinoapi.Unauthorized(a.server.site.address(c.Request()))
	}
	return dinoapi.Explain(refusal)
}
