package handlers

import (
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"github.com/menagerie-arcade/menagerie/game"
	"github.com/menagerie-arcade/menagerie/game/play"
)

const (
	// For one player: far above human speed.
	requestsPerSecond, requestBurst = 100, 500
	// For the visitors of one address who have no cookie yet: ten pages for each
	// of its new players.
	strangersPerSecond, strangerBurst = 200, 30_000
	// For the new players of one address: enough for a whole school behind it.
	arrivalsPerSecond, arrivalBurst = 20, 3000
	// For the wrong room codes of one address: a school can mistype all it
	// likes, but trying every code would take most of a year.
	guessesPerSecond, guessBurst = 5, 1000
	// limiterKeys bounds a limiter's memory. A forgotten key starts afresh.
	limiterKeys = 20_000
)

// limiter gives each key a bucket of tokens.
type limiter struct {
	refusal game.Refusal
	burst   int
	buckets *lru.Cache[string, *rate.Limiter]
}

func newLimiter(code game.Code, perSecond, burst int) *limiter {
	buckets, _ := lru.New[string, *rate.Limiter](limiterKeys) // fails only for a size below 1
	return &limiter{refusal: game.Refusal{Code: code, N: perSecond}, burst: burst, buckets: buckets}
}

// client names whom a request counts against: its player, or else its address.
func client(c echo.Context) string {
	if player := actor(c).Player; player != "" {
		return string(player)
	}
	return address(c)
}

// address returns where a request comes from. In IPv6 that is a /64 network,
// since one household can use any address in it.
func address(c echo.Context) string {
	from := c.RealIP()
	if ip, err := netip.ParseAddr(from); err == nil && ip.Unmap().Is6() {
		return netip.PrefixFrom(ip, 64).Masked().String()
	}
	return from
}

// ration holds a client to a rate, and makes its replays wait for each other.
func (s *Server) ration(c echo.Context, l *limiter, client string) error {
	r := c.Request()
	c.SetRequest(r.WithContext(play.ForClient(r.Context(), client)))
	return s.limit(c, l, client)
}

// limit takes one of the key's tokens, or refuses. Local requests are free.
func (s *Server) limit(c echo.Context, l *limiter, key string) error { return s.spend(c, l, key, 1) }

// spend takes so many tokens, and refuses unless there is at least one.
func (s *Server) spend(c echo.Context, l *limiter, key string, tokens int) error {
	if s.site.local(c.Request()) {
		return nil
	}
	bucket, known := l.buckets.Get(key)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(l.refusal.N), l.burst)
		l.buckets.Add(key, bucket)
	}
	if bucket.Tokens() < 1 || !bucket.AllowN(time.Now(), tokens) {
		c.Response().Header().Set(echo.HeaderRetryAfter, "1")
		return l.refusal
	}
	return nil
}
