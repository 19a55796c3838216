//! The versions of a draft that were set aside. All tabs add to one list.

use std::rc::Rc;

use super::{Storage, Version};

/// So many versions are kept.
const MAX_VERSIONS: usize = 10;

pub struct Aside {
    storage: Rc<Storage>,
    key: String,
}

impl Aside {
    pub fn new(storage: Rc<Storage>, draft_key: &str) -> Self {
        Self { storage, key: format!("{draft_key}.aside") }
    }

    /// The newest first. The tab has a list of its own only while the browser has no room for it.
    pub fn versions(&self) -> Vec<Version> {
        let lists = [self.storage.read_own(&self.key), self.storage.read_shared(&self.key)];
        let mut versions: Vec<Version> = Vec::new();
        for list in lists.into_iter().flatten() {
            for version in list.split('\0').filter_map(Version::from_stored) {
                if versions.iter().all(|known| known.code != version.code) {
                    versions.push(version);
                }
            }
        }
        versions.truncate(MAX_VERSIONS);
        versions
    }

    /// Makes a version the newest. A full list drops its oldest.
    pub fn add(&self, version: Version) {
        let mut versions = self.versions();
        versions.retain(|other| other.code != version.code);
        versions.insert(0, version);
        versions.truncate(MAX_VERSIONS);
        self.store(&versions);
    }

    /// Updates the hold of a listed version, which keeps its age. Returns whether it is listed.
    pub fn update(&self, version: &Version) -> bool {
        let mut versions = self.versions();
        let Some(listed) = versions.iter_mut().find(|listed| listed.code == version.code) else {
            return false;
        };
        listed.hold = version.hold;
        self.store(&versions);
        true
    }

    /// The version that is next older than some code. After the oldest, or code that is not listed, comes the newest.
    pub fn older_than(&self, code: &str) -> Option<Version> {
        let versions = self.versions();
        let cursor = versions.iter().position(|version| version.code == code);
        cursor.and_then(|place| versions.get(place + 1)).or(versions.first()).cloned()
    }

    /// Tries again to store a list that had no room. Returns whether the whole list will outlast the tab.
    pub fn flush(&self) -> bool {
        self.storage.read_own(&self.key).is_none() || self.store(&self.versions())
    }

    fn store(&self, versions: &[Version]) -> bool {
        // A zero parts the versions, so none may be left inside one.
        let stored: Vec<_> = versions.iter().map(|version| version.stored().replace('\0', " ")).collect();
        self.storage.write(&self.key, &stored.join("\0"))
    }
}
