// <loopboard-player data-recording="…">, for any page.

class PlayerElement extends HTMLElement {
  connectedCallback() {
    this.recording ??= new Recording(JSON.parse(this.dataset.recording));
    new Player(this, this.recording, { presents: true });
  }

  disconnectedCallback() {
    this.player.close();
  }
}

if (!customElements.get("loopboard-player")) customElements.define("loopboard-player", PlayerElement);
