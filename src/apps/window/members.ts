// The members of Foundry's windows that we use. Extending the Handlebars mixin's own type overflows the type checker.

type ApplicationV2 = foundry.applications.api.ApplicationV2;

export type RenderContext = Record<string, unknown>;
export type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions & { parts?: string[] };
export type Part = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;

export interface WindowMembers extends Pick<
  ApplicationV2,
  "id" | "element" | "form" | "rendered" | "tabGroups" | "bringToFront" | "minimize" | "maximize" | "setPosition"
> {
  get title(): string;
  render(options?: Partial<RenderOptions>): Promise<this>;
  close(options?: { animate?: boolean }): Promise<this>;
  changeTab(tab: string, group: string, options?: object): void;
  _prepareTabs(group: string): Record<string, object>;
  _prepareContext(options: RenderOptions): Promise<RenderContext>;
  _preparePartContext(part: string, context: RenderContext, options: RenderOptions): Promise<RenderContext>;
  _configureRenderParts(options: RenderOptions): Record<string, Part>;
  _renderHTML(context: RenderContext, options: RenderOptions): Promise<Record<string, HTMLElement>>;
  _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void>;
  _onRender(context: RenderContext, options: RenderOptions): Promise<void>;
  _onClose(options: RenderOptions): void;
  _onChangeForm(formConfig: unknown, event: Event): void;
}

export interface SheetMembers<Document> extends Pick<foundry.applications.sheets.ItemSheetV2, "isEditable"> {
  readonly document: Document;
}

export interface ActorSheetMembers {
  readonly token: TokenDocument.Implementation | null;
  _canDragDrop(): boolean;
  _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
  _onDropActor(event: DragEvent, actor: Actor.Implementation): Promise<unknown>;
  _onDropFolder(event: DragEvent, folder: Folder.Implementation): Promise<unknown>;
  _onDragStart(event: DragEvent): Promise<void>;
}

export interface WindowClass<Members> {
  new (options?: object): Members;
  DEFAULT_OPTIONS: object;
  PARTS: Record<string, Part>;
}
