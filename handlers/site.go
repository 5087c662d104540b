package handlers

import (
	"cmp"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// site knows where the server stands, and so what to believe about a request.
type site struct {
	// origin and root are the base URL's two halves, or "" if there is none.
	origin, root string
	proxies      []netip.Prefix
	// hosted says that nobody is local. Only the operator can know it, because
	// a proxy on this computer may pass a request on without leaving any sign.
	hosted bool
}

func newSite(config Config) site {
	s, base := site{proxies: config.TrustedProxies, hosted: config.Hosted}, config.BaseURL
	if base == nil {
		return s
	}
	// Browsers write an origin in lower case, and without the usual port.
	usualPort := map[string]string{"http": ":80", "https": ":443"}[base.Scheme]
	host := strings.TrimSuffix(strings.ToLower(base.Host), usualPort)
	s.origin, s.root = base.Scheme+"://"+host, strings.TrimRight(base.EscapedPath(), "/")
	return s
}

// stripRoot takes the base URL's path off a request, unless a proxy already has.
func (s site) stripRoot(next echo.HandlerFunc) echo.HandlerFunc {
	if s.root == "" {
		return next
	}
	return func(c echo.Context) error {
		u := c.Request().URL
		if rest, ok := strings.CutPrefix(escapedPath(u)+"/", s.root+"/"); ok {
			u.RawPath = "/" + strings.TrimSuffix(rest, "/")
			u.Path, _ = url.PathUnescape(u.RawPath) // net/http has checked the escapes
		}
		return next(c)
	}
}

// escapedPath returns the path as it was sent. URL.EscapedPath alone would turn
// a %2F into a slash if the path also held a letter that was not escaped.
func escapedPath(u *url.URL) string { return cmp.Or(u.RawPath, u.EscapedPath()) }

// clientIP believes X-Forwarded-For from the trusted proxies and nobody else.
func (s site) clientIP() echo.IPExtractor {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range s.proxies {
		mask := net.CIDRMask(proxy.Bits(), proxy.Addr().BitLen())
		trust = append(trust, echo.TrustIPRange(&net.IPNet{IP: proxy.Masked().Addr().AsSlice(), Mask: mask}))
	}
	return echo.ExtractIPFromXFFHeader(trust...)
}

// secure reports whether the visitor reached the site over HTTPS.
func (s site) secure(r *http.Request) bool {
	if s.origin != "" {
		return strings.HasPrefix(s.origin, "https:")
	}
	from := peer(r)
	trusted := slices.ContainsFunc(s.proxies, func(proxy netip.Prefix) bool { return proxy.Contains(from) })
	return r.TLS != nil || trusted && r.Header.Get(echo.HeaderXForwardedProto) == "https"
}

// address returns the site's address as the visitor knows it, with no final slash.
func (s site) address(r *http.Request) string {
	switch {
	case s.origin != "":
		return s.origin + s.root
	case s.secure(r):
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// local reports whether the person at this very computer sent the request,
// rather than a proxy on it or a page of another site in their browser.
func (s site) local(r *http.Request) bool {
	if s.hosted || s.origin != "" || proxied(r) || !peer(r).IsLoopback() {
		return false
	}
	fetchSite := r.Header.Get("Sec-Fetch-Site")
	return isLoopbackName((&url.URL{Host: r.Host}).Hostname()) &&
		(fetchSite == "" || fetchSite == "none" || fetchSite == "same-origin") &&
		!namesAnotherHost(r)
}

// namesAnotherHost reports whether the request's Origin or Referer is not the
// address that it was sent to. It then comes from another site, or through a proxy.
func namesAnotherHost(r *http.Request) bool {
	return slices.ContainsFunc([]string{r.Header.Get("Origin"), r.Referer()}, func(page string) bool {
		return page != "" && !strings.HasPrefix(page+"/", "http://"+r.Host+"/")
	})
}

// peer returns the other end of the request's connection.
func peer(r *http.Request) netip.Addr {
	address, _ := netip.ParseAddrPort(r.RemoteAddr)
	return address.Addr().Unmap()
}
