// Written into the site's front page, to send each visitor on to their game or their language.

import { dataIn } from "../platform/page-data.js";
import { playersPlace } from "../ui/place.js";
import { chooseLanguage } from "../rules/languages.js";

const place = playersPlace();
const wanted = [place.chosenLanguage() ?? "", ...navigator.languages, "en"];
const language = chooseLanguage(wanted, Object.keys(place.defaults)) ?? dataIn("page").language;
location.replace(place.pathFromFront(language));
