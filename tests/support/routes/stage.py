from tests.support.reading import filled


class Stage:
    """It has a `gm`, the `parts` that rows of the table of routes name, and regions' `subjects`."""

    def args(self, route, **swapped):
        return [(self.parts | swapped)[part] for part in route.args.split()]

    def data(self, route, **swapped):
        """The route's own form as the GM is shown it, with the row's data typed in."""
        shown = self.gm.get(route.name, *self.args(route))
        form = filled(shown) if shown.status_code == 200 and not shown.streaming else {}
        parts = self.parts | swapped
        return {name: value for name, value in form.items() if name != "csrfmiddlewaretoken"} | {
            name: parts[value[1:]] if str(value).startswith("$") else value
            for name, value in route.data.items()
        }

    def perform(self, route):
        return self.gm.post(route.name, *self.args(route), **self.data(route))

    def clear_the_way(self, route):
        """End whatever is under way at the table that would refuse it."""
