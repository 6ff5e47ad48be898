// Prism's grammars for Java, C++ and JavaScript. They add themselves to the Prism that is loaded.
import "prismjs/components/prism-clike.js";
import "prismjs/components/prism-c.js";
import "prismjs/components/prism-cpp.js";
import "prismjs/components/prism-java.js";
import "prismjs/components/prism-javascript.js";
