package web

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

const (
	// cookieAge, in seconds, is the longest that browsers keep a cookie. The
	// home page and each new run renew it.
	cookieAge = int(400 * 24 * time.Hour / time.Second)
	playerKey = "player"
)

// sessionStore keeps a player's id in a signed cookie.
type sessionStore struct {
	cookies *sessions.CookieStore
	name    string
}

func newSessionStore(key []byte) sessionStore {
	cookies := sessions.NewCookieStore(key)
	cookies.MaxAge(0) // the signature is good for as long as the browser keeps it
	for _, codec := range cookies.Codecs {
		if codec, ok := codec.(*securecookie.SecureCookie); ok {
			codec.SetSerializer(playerSerializer{})
		}
	}
	// Cookies ignore ports. With a name for each database, a second Menagerie
	// on the same host does not overwrite the first one's players.
	sum := sha256.Sum256(key)
	return sessionStore{cookies: cookies, name: "menagerie_" + hex.EncodeToString(sum[:3])}
}

// player returns who the request's cookie names, or "" if it is absent or damaged.
func (s sessionStore) player(r *http.Request) game.PlayerID {
	session, err := s.cookies.New(r, s.name)
	if err != nil {
		return ""
	}
	player, _ := session.Values[playerKey].(game.PlayerID)
	return player
}

// Sessions knows which player a request is from, and limits how often each may call.
type Sessions struct {
	site    *Site
	store   sessionStore
	origins *http.CrossOriginProtection
	// requests limits each player. The others limit each address: its requests
	// without a cookie, and its new players.
	requests, strangers, arrivals *limiter
}

// NewSessions returns the sessions whose cookies are signed with a key.
func NewSessions(site *Site, key []byte) (*Sessions, error) {
	s := &Sessions{
		site: site, store: newSessionStore(key), origins: http.NewCrossOriginProtection(),
		requests:  newLimiter(site, ErrTooFast, requestsPerSecond, requestBurst),
		strangers: newLimiter(site, ErrTooFast, strangersPerSecond, strangerBurst),
		arrivals:  newLimiter(site, errTooManyPlayers, arrivalsPerSecond, arrivalBurst),
	}
	if site.Origin == "" {
		return s, nil
	}
	// A proxy may rewrite Host, which would otherwise fail our own forms.
	return s, s.origins.AddTrustedOrigin(site.Origin)
}

// Identify is the middleware of every route that goes by the session cookie. It
// refuses posts from other sites, finds the player, and applies the rate limit.
func (s *Sessions) Identify(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if s.origins.Check(c.Request()) != nil {
			return errCrossSite
		}
		var err error
		if player := s.store.player(c.Request()); player != "" {
			c.Set(playerKey, player)
			err = s.LimitClient(c, string(player))
		} else {
			err = s.LimitStranger(c)
		}
		if err != nil {
			return err
		}
		return next(c)
	}
}

// LimitClient counts the request, its replays and what it stores against a player
// or a park's key.
func (s *Sessions) LimitClient(c echo.Context, name string) error {
	return s.limit(c, s.requests, name)
}

// LimitStranger is [Sessions.LimitClient] for a request that has only its address.
func (s *Sessions) LimitStranger(c echo.Context) error { return s.limit(c, s.strangers, Address(c)) }

func (s *Sessions) limit(c echo.Context, l *limiter, name string) error {
	r := c.Request()
	client := play.Client{Name: name, Address: Address(c), Limited: !s.site.Local(r)}
	c.SetRequest(r.WithContext(play.WithClient(r.Context(), client)))
	return l.take(c, name, 1)
}

// Player returns who is asking, or "" for a new visitor.
func Player(c echo.Context) game.PlayerID {
	player, _ := c.Get(playerKey).(game.PlayerID)
	return player
}

// EnsurePlayer returns who is asking, and makes a player of a new visitor. It
// sends or renews their cookie.
func (s *Sessions) EnsurePlayer(c echo.Context) (game.PlayerID, error) {
	player := Player(c)
	if player == "" {
		if err := s.arrivals.take(c, Address(c), 1); err != nil {
			return "", err
		}
		player = game.NewPlayerID()
	}
	return player, s.SetPlayer(c, player)
}

// SetPlayer makes the visitor's browser that player's.
func (s *Sessions) SetPlayer(c echo.Context, player game.PlayerID) error {
	signed, err := securecookie.EncodeMulti(s.store.name, map[any]any{playerKey: player}, s.store.cookies.Codecs...)
	if err != nil {
		return err
	}
	s.site.setCookie(c, s.store.name, signed)
	return nil
}

// Forget makes the visitor's browser a stranger again. Their player stays, for
// any other browser that has it.
func (s *Sessions) Forget(c echo.Context) { s.site.setCookie(c, s.store.name, "") }

// playerSerializer writes a session as "1:" and the player's id. gorilla's
// default, gob, would cost as much as all the rest of a page.
type playerSerializer struct{}

const sessionFormat = "1:"

var errBadSession = errors.New("not a Menagerie session")

func (playerSerializer) Serialize(src any) ([]byte, error) {
	values, _ := src.(map[any]any)
	player, ok := values[playerKey].(game.PlayerID)
	if !ok {
		return nil, errBadSession
	}
	return []byte(sessionFormat + player), nil
}

func (playerSerializer) Deserialize(src []byte, dst any) error {
	values, ok := dst.(*map[any]any)
	player, known := strings.CutPrefix(string(src), sessionFormat)
	if !ok || !known {
		return errBadSession
	}
	*values = map[any]any{playerKey: game.PlayerID(player)}
	return nil
}
