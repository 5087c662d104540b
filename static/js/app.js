// Comforts for the play pages. Every game can be played without them.
import "./keys.js";
import "./stage.js";
import "./autoplay.js";
import "./ray.js";
import "./payoff.js";
import "./mend.js";
import "./copy.js";
import "./live.js";
import "./share.js";
import "./timer.js";
import "./place.js";
import "./back.js";
import "./follow.js";
import "./slides.js";
import "./scrub.js";
import "./ask.js";
