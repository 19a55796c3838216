/// Where an algorithm reports what it does. What a sink does with an event never changes a result.
pub trait Sink<Event> {
    /// Takes one event. The event is built on demand, so a sink that ignores it costs nothing.
    fn report(&mut self, event: impl FnOnce() -> Event);
}

/// A sink that drops every event. The reporting then compiles away, so the algorithm runs at full speed.
pub struct Ignore;

impl<Event> Sink<Event> for Ignore {
    #[inline(always)]
    fn report(&mut self, _: impl FnOnce() -> Event) {}
}

impl<Event> Sink<Event> for Vec<Event> {
    fn report(&mut self, event: impl FnOnce() -> Event) {
        self.push(event());
    }
}

/// A sink that hands each event to a function.
pub struct Watch<F>(pub F);

impl<Event, F: FnMut(Event)> Sink<Event> for Watch<F> {
    #[inline]
    fn report(&mut self, event: impl FnOnce() -> Event) {
        (self.0)(event());
    }
}
