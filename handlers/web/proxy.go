package web

import (
	"net/http"
	"slices"
	"sync"

	"github.com/labstack/echo/v4"
)

var forwardingHeaders = []string{"Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip", "Via"}

// proxied reports whether a request shows that a proxy has passed it on. One
// that does not may still have been: nginx 1.30 leaves no sign of its own.
func proxied(r *http.Request) bool {
	// A bare proxy_pass adds no header, but an older nginx speaks as no browser does.
	oldNginx := !r.ProtoAtLeast(1, 1) && r.Header.Get("Connection") == "close"
	// The browser says that it stayed on one site, yet knows it by another name.
	renamed := r.Header.Get("Sec-Fetch-Site") == "same-origin" && namesAnotherHost(r)
	return oldNginx || renamed || slices.ContainsFunc(forwardingHeaders, func(name string) bool { return r.Header[name] != nil })
}

// AdviseOnProxy tells the operator, once, of each option that a proxy calls for.
func (s *Site) AdviseOnProxy() echo.MiddlewareFunc {
	var baseURL, trust sync.Once
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := c.Request()
			if !proxied(r) {
				return next(c)
			}
			if s.Origin == "" {
				baseURL.Do(func() {
					s.Log.Warn("requests come through a proxy, so links and cookies may be wrong: " +
						"set -base-url or MENAGERIE_BASE_URL to the address that visitors open, such as https://games.example.org")
				})
			}
			if len(s.TrustedProxies) == 0 {
				trust.Do(func() {
					s.Log.Warn("all visitors share the limits of one address: "+
						"set -trusted-proxies or MENAGERIE_TRUSTED_PROXIES to that of your proxy", "from", peer(r))
				})
			}
			return next(c)
		}
	}
}
