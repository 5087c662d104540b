package web

import (
	"net/netip"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"github.com/menagerie-arcade/menagerie/game"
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
	site    *Site
	refusal game.Refusal
	burst   int
	buckets *lru.Cache[string, *rate.Limiter]
}

func newLimiter(site *Site, code game.Code, perSecond, burst int) *limiter {
	buckets, _ := lru.New[string, *rate.Limiter](limiterKeys) // fails only for a size below 1
	return &limiter{site: site, refusal: game.Refusal{Code: code, N: perSecond}, burst: burst, buckets: buckets}
}

// Address returns where a request comes from. In IPv6 that is a /64 network,
// since one household can use any address in it.
func Address(c echo.Context) string {
	from := c.RealIP()
	if ip, err := netip.ParseAddr(from); err == nil && ip.Unmap().Is6() {
		return netip.PrefixFrom(ip, 64).Masked().String()
	}
	return from
}

// take takes so many of the key's tokens, and refuses unless there is at least
// one. Local requests are free.
func (l *limiter) take(c echo.Context, key string, tokens int) error {
	if l.site.Local(c.Request()) {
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
