!function(){"use strict";const{pathname:t,search:e,hash:a}=location;/(\/|\.html)$/.test(t)||history.replaceState(history.state,"",`${t.replace(/\/index$/,"")}/${e}${a}`)}();
