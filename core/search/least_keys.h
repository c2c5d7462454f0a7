#pragma once

#include <optional>
#include <set>

namespace stakeout::search {

/// A multiset that knows its k-th least key, while keys come and go and k changes.
template <typename Key>
class LeastKeys {
public:
    void insert(const Key& key) { (m_least.empty() || *m_least.rbegin() < key ? m_rest : m_least).insert(key); }
    /// One copy of a key that it holds.
    void erase(const Key& key) {
        std::multiset<Key>& holder = m_least.contains(key) ? m_least : m_rest;
        holder.erase(holder.find(key));
    }
    /// Counting from 1. Nothing if it has fewer.
    std::optional<Key> kth(std::size_t k) {
        while (m_least.size() > k) {
            m_rest.insert(m_rest.begin(), m_least.extract(std::prev(m_least.end())));
        }
        while (m_least.size() < k && !m_rest.empty()) {
            m_least.insert(m_least.end(), m_rest.extract(m_rest.begin()));
        }
        return m_least.size() == k ? std::optional(*m_least.rbegin()) : std::nullopt;
    }

private:
    /// No key of the first is greater than any of the second.
    std::multiset<Key> m_least;
    std::multiset<Key> m_rest;
};

} // namespace stakeout::search
