from tests.client.import_loops import find_loop
from tests.publish.sites import plant


def test_a_loop_is_found_through_every_kind_of_import_but_types(tmp_path):
    files = {
        "views/a.js": b'import { b } from "../rules/b.js"; import "./other.js";',
        "rules/b.js": b'export { c } from "../c.js";',
        "c.js": b'/** @import { A } from "./views/a.js" */',
    }
    plant(files, tmp_path)
    assert find_loop(tmp_path) is None
    plant({"c.js": b'const later = () => import("./views/a.js");'}, tmp_path)
    assert set(find_loop(tmp_path)) == {"views", "rules", "c.js"}
